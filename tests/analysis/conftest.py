from tests.policy.conftest import make

__all__ = ["make"]
