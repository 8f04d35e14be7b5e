"""One file per fault: its settings, how it is applied and undone, and the evidence of its dose."""
