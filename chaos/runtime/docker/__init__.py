"""The Docker runtime: Compose brings the containers up and down, and the SDK does the faults."""
