"""What responders do about a fault, by hand or by script: one short file for each."""
