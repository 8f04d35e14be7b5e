"""What a run drills: local processes, containers, or an attached system. `interface.py` has their one interface."""
