"""Where an experiment's verdict flips as one of its values changes."""
