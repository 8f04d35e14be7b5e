"""The local runtime: plain processes on loopback."""
