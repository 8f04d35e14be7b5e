"""`meshdrill explore`: tries every single failure on a target, ranks the weaknesses, and looks for cures."""
