"""An experiment file, resolved against its target and policies into all that a run needs."""
