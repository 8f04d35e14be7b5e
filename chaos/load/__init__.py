"""The load, which runs on Locust in processes of its own.

Other packages may import `job`, `schedule`, `workers.options` and `workers.config`. The rest imports Locust or gevent.
"""
