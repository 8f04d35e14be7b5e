"""Turns a recording into signals, validity and a verdict. Nothing here starts a process."""
