"""Runs an experiment's timeline on a running mesh, and writes the recording."""
