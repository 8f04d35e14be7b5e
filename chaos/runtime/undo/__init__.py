"""Records how to undo each change, and runs those steps however the run ends."""
