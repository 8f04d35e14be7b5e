"""Slips on a real mesh: the stand-in sees the paths that are really sent."""

import pytest

from chaos.spec import yaml12
from tests.drilling import drill, virtual_service

pytestmark = pytest.mark.slow

LOCUSTFILE = """
from locust import HttpUser, constant, task

class Buyer(HttpUser):
    wait_time = constant(0.1)

    @task
    def buy(self):
        self.client.get("/checkout?token=SEKRET", name="buy")
        self.client.get("/users/7/orders")
"""


def test_each_slip_on_a_hop_in_use_is_a_reason_and_no_other(tmp_path):
    (tmp_path / "locustfile.py").write_text(LOCUSTFILE)
    services = {
        "web": {
            "routes": {
                "/chekout": {},
                "/users/{id}/orders": {"calls": [{"service": "api", "path": "/Stock"}]},
                "/admin": {"calls": ["audit"]},
            }
        },
        "api": {"routes": {"/stock": {}}},
        "audit": {},
    }
    policies = [virtual_service(f"{name}.default", timeout="1s") for name in ("api", "audit")]
    load = {"locustfile": "locustfile.py", "users": 1}
    ran = drill(tmp_path, services=services, policies=policies, load=load, duration="1s").exited(3)
    stock, checkout, policy = ran.result["reasons"]
    assert "/stock in the `routes` of api does not match /Stock" in stock
    assert checkout.startswith("drill.yaml:")
    assert "/chekout in the `routes` of web does not match /checkout," in checkout
    assert 'list "VirtualService/api.default" under `ignore`' in policy
    assert "SEKRET" not in (ran.folder / "series.jsonl").read_text()


def routed(prefix, **keys):
    policy = virtual_service("api", **keys)
    [rule] = policy["spec"]["http"]
    policy["spec"]["http"].insert(0, rule | {"match": [{"uri": {"prefix": prefix}}]})
    return policy


def test_a_misspelt_uri_is_found_by_the_path_that_a_named_request_really_has(tmp_path):
    (tmp_path / "locustfile.py").write_text(LOCUSTFILE)
    load = {"locustfile": "locustfile.py", "users": 1}
    ran = drill(tmp_path, policies=[routed("/chekout", timeout="1s")], load=load, duration="1s").exited(3)
    [reason] = ran.result["reasons"]
    assert "matches /chekout" in reason and reason.endswith("The request was for /checkout.")


def test_coverage_is_required_of_the_rules_that_an_action_applies(tmp_path):
    (tmp_path / "fix.yaml").write_text(yaml12.dump(routed("/admin", timeout="1s")))
    actions = [{"type": "apply", "at": "0.5s", "file": "fix.yaml"}]
    ran = drill(tmp_path, "--require-coverage", actions=actions, duration="2s").exited(3)
    [reason] = ran.result["reasons"]
    assert reason.startswith("fix.yaml: no request exercised") and "http[0]" in reason
