"""A mesh that meshdrill starts itself. The local and Docker runtimes share this code."""
