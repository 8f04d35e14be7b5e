"""The load on a Locust master and its workers. Each worker runs the same load as a lone process does."""
