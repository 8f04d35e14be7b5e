"""The actions that responders take against a fault, by hand or by script. Each has one short file."""
