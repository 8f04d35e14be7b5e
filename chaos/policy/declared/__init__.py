"""What the resources say, whether or not any caller gets it. Lint, init and explore read this."""
