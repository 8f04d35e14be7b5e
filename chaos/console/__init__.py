"""The live page of a game day."""
