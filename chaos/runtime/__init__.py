"""A running target: its processes, their configuration, the registry and the undo journal."""
