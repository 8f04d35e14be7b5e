"""The policy in force on each hop of a target, and where it comes from."""
