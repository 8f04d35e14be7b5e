"""The files that users write: typed models, units, and errors with file and line."""
