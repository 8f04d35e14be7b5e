"""Runs many experiments for one verdict. The command, the Python API and the pytest plugin all use this."""
