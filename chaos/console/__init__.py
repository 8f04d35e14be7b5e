"""The live web page of a game day, and its server."""
