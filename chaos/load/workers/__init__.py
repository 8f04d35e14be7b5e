"""Shares the load between a Locust master and its workers. A worker runs the same code as a load with no workers."""
