"""Recording to signals to validity to verdict. Pure functions: nothing here starts a process."""
