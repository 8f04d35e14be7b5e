"""The defences that decide whether, and when, a stand-in takes a request."""
