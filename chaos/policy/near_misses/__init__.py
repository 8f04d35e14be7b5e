"""Finds policy that seems meant for the target, but does not apply because of a wrong name, port or label."""
