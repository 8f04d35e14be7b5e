"""The commands that answer a question with several runs: `compare`, `explore` and `sweep`."""
