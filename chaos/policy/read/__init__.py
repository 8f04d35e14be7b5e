"""Reads manifests from a team's files and folders."""
