"""Starts processes, and checks the machine's ports, open files and capacity."""
