"""The defences that a stand-in wraps around a call."""
