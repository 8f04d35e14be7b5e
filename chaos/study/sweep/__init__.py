"""`meshdrill sweep`: finds where an experiment's verdict changes as one of its values changes."""
