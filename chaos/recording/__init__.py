"""What a run writes down, and how it is read back. Nothing here starts a process."""
