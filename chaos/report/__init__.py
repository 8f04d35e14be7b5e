"""Reports of a result, for people and for CI. Nothing here starts a process."""
