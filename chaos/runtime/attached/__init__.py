"""The attached runtime: a system that is already running."""
