"""Runs the undo steps in the journal, however the run ends."""
