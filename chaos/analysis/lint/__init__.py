"""Finds the mistakes in a policy that show without running it."""
