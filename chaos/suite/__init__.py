"""Many experiments, one verdict: what the command, the Python API and the pytest plugin all run."""
