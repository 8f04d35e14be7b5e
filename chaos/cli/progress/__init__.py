"""Tells of runs as they go: a live bar on a terminal, plain lines in a log."""
