"""Resolves an experiment file against its target and policies into a plan: everything that a run needs."""
