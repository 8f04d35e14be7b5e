"""One real mesh on which many policies are tried at once, by requests sent to a caller's sidecar.

Each case is a subset of `api` with a route of its own, so it has its own limits, ejections and counters.
"""

import http.client
import itertools
import json
import re
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from urllib.parse import quote

import pytest

from chaos.faults.injector import Injection
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.read.manifests import policies_from
from chaos.runtime.http_client import ask
from chaos.runtime.launch import guarded
from chaos.runtime.layout import Layout, Part
from chaos.runtime.local.runtime import LocalDriver, LocalRuntime
from chaos.runtime.mesh.config import MeshConfig
from chaos.runtime.process.ports import Ports
from chaos.spec.document import Document
from chaos.spec.hosts import LOOPBACK
from chaos.spec.target import Target
from tests.drilling import destination_rule, eventually, virtual_service

# They are dealt out to the caller's zone and the other in turn, so the even ones are near.
PODS = ["good", "far", "bad", "lost", "bad2", "crashed", "dead", "doomed"]
NAMES = {role: f"api-{number}" for number, role in enumerate(PODS, 1)}
STATUSES = {"bad": 503, "bad2": 503, "lost": 404}
CALLER = "web-1"
# The only port on which the servers' own sidecars have a limit: one request at once.
NARROW_PORT = 81
ANY_ZONE = {"loadBalancer": {"simple": "ROUND_ROBIN", "localityLbSetting": {"enabled": False}}}
PATIENCE = 30

_numbers = itertools.count()


@dataclass
class Case:
    pods: str
    rule: dict = field(default_factory=dict)
    policy: dict = field(default_factory=dict)
    port: int = 80
    # Another case, whose pods get half of the requests.
    split_with: "Case | None" = None
    name: str = field(default_factory=lambda: f"case{next(_numbers)}")

    @property
    def destination(self):
        return {
            "destination": {"host": "api", "subset": self.name, "port": {"number": self.port}},
            "weight": 1,
        }


@dataclass
class Answer:
    status: int
    flags: str
    body: str = field(default="", compare=False)


def trying(**cases):
    """Hands a test its cases, which the mesh has to know before it starts."""
    return pytest.mark.parametrize(list(cases), [tuple(cases.values())], ids=[""])


def _manifests(cases):
    flags = {"response": {"set": {"x-flags": "%RESPONSE_FLAGS%"}}}
    routes, rule = virtual_service("api"), destination_rule("api")
    routes["spec"]["http"] = [
        {
            "match": [{"headers": {"case": {"exact": case.name}}}],
            "route": [each.destination for each in (case, case.split_with) if each],
            "headers": flags,
            **case.rule,
        }
        for case in cases
    ]
    narrow = {"port": {"number": NARROW_PORT}, "connectionPool": {"http": {"http2MaxRequests": 1}}}
    rule["spec"]["trafficPolicy"] = {"portLevelSettings": [narrow]}
    rule["spec"]["subsets"] = [
        {"name": case.name, "labels": {case.name: "in"}, "trafficPolicy": ANY_ZONE | case.policy}
        for case in cases
    ]
    return [Document(each, "lab") for each in (routes, rule)]


def _target(cases):
    api = {
        "versions": {
            role: {"labels": {c.name: "in" for c in cases if role in c.pods.split()}} for role in PODS
        },
        "ports": [80, NARROW_PORT],
        "routes": {"/hang": {"latency": "10m"}},
    }
    services = {"web": {"calls": ["api"]}, "api": api}
    return Target.model_validate({"entry": "web", "zones": ["near", "far"], "services": services})


@contextmanager
def lab_for(request):
    """With the cases of every test that was selected in the requesting module."""
    items = [each for each in request.session.items if getattr(each, "module", None) is request.module]
    values = [value for each in items if hasattr(each, "callspec") for value in each.callspec.params.values()]
    cases = [each for case in values if isinstance(case, Case) for each in (case, case.split_with) if each]
    target = _target(cases)
    policy = MeshPolicy(target, policies_from(_manifests(cases), "default"), None)
    with ExitStack() as stack:
        layout = Layout.on_loopback(target, stack.enter_context(Ports()).take)
        mesh = LocalRuntime(
            LocalDriver(MeshConfig(target, policy, layout, 1), stack.enter_context(guarded()))
        )
        mesh.start()
        for number, (role, status) in enumerate(STATUSES.items()):
            stack.enter_context(mesh.injecting([NAMES[role]], Injection(number, status=status)))
        stack.enter_context(mesh.halting([NAMES["dead"]], ["sidecar"], "dead"))
        stack.enter_context(mesh.halting([NAMES["crashed"]], ["application"], "dead"))
        # Envoy's one-second window for merging changes of health opens at start-up.
        time.sleep(1.1)
        yield Lab(mesh, layout)


class Lab:
    def __init__(self, mesh, layout):
        self.mesh, self._layout = mesh, layout

    @contextmanager
    def sent(self, case, path="/", count=1):
        """Connections whose requests are under way."""
        with ExitStack() as stack:
            address = LOOPBACK, self._layout.ports[CALLER].outbound
            connections = [
                stack.enter_context(closing(http.client.HTTPConnection(*address, timeout=PATIENCE)))
                for _ in range(count)
            ]
            for connection in connections:
                connection.request("GET", path, headers={"host": "api", "case": case.name})
            yield connections

    def answer(self, connection):
        response = connection.getresponse()
        return Answer(response.status, response.getheader("x-flags"), response.read().decode().strip())

    def get(self, case, path="/"):
        with self.sent(case, path) as [connection]:
            answer = self.answer(connection)
        # Envoy ejects on its main thread, which has caught up once it has answered this.
        self._admin(CALLER, "/ready")
        return answer

    def statuses(self, case, count, path="/"):
        return [self.get(case, path).status for _ in range(count)]

    def stat(self, case, name):
        return self.stat_of(CALLER, f"|{case.name}|api.default.svc.cluster.local.{name}")

    def stat_of(self, pod, ending):
        stats = json.loads(self._admin(pod, f"/stats?format=json&filter={quote(re.escape(ending) + '$')}"))
        [value] = [each["value"] for each in stats["stats"] if "name" in each]
        return value

    def reach(self, case, name, value):
        assert eventually(lambda: self.stat(case, name) == value, PATIENCE), (name, self.stat(case, name))

    def _admin(self, pod, path):
        return ask(self.mesh.driver.admin(Part(pod, "sidecar")), path, timeout=PATIENCE)
