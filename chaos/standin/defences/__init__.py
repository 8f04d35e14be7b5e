"""A stand-in's defences. Each is one subclass of `base.Defence`, and `chains` puts them in order."""
