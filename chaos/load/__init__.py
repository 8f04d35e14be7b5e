"""The load, on Locust in a process of its own. Only `job` and `schedule` are for others."""
