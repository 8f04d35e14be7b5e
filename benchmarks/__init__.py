"""`make bench`: each figure beside its peer, in the same run. All load goes to loopback."""
