"""Tells whether two copies of a file, in different places, are the same."""

import hashlib
from pathlib import Path


def digest_of(path: str) -> str:
    """Whatever line ends a checkout has given it."""
    return hashlib.sha256(b"\n".join(Path(path).read_bytes().splitlines())).hexdigest()
