"""Policy that looks meant for a hop of the target, and that a wrong name, port or label keeps from it."""
