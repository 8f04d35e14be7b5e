"""The load: an open-loop Locust user in a process of its own. Only `job` and `schedule` are for others."""
