"""Writes a target and its first experiments from a team's own manifests, Compose files and metrics."""
