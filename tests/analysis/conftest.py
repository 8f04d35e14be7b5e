from tests.policy.conftest import rig

__all__ = ["rig"]
