"""Reads manifests: `sources` finds the documents, and `manifests` turns them into policies."""
