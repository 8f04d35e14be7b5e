"""Runs a user's own locustfile, unchanged, and reports each of its requests as a result."""
