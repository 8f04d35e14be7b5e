"""The formats of a run's folder, and how they are written and read. Nothing here starts a process."""
