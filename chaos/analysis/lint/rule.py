"""How a lint rule is defined, and what it searches: the hops of the call graph and the declared policy."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from chaos.analysis.call_graph import CallGraph
from chaos.analysis.hop import Hop
from chaos.analysis.model import MeshModel
from chaos.policy.declared.mistakes import Level, Mistake
from chaos.policy.declared.policy import DeclaredPolicy
from chaos.policy.declared.upstreams import Upstream, find_upstreams

ERRORS: tuple[str, ...] = ("availability", "failures", "burn_rate", "error_budget_spent")
EJECTING = ("ejections", "ejected", "ejected_for", "time_to_eject")
LATENCIES = tuple(f"latency_{name}" for name in ("p50", "p90", "p95", "p99", "p999", "max"))


class LintContext:
    def __init__(self, model: MeshModel) -> None:
        self.model, self.target = model, model.target
        self.declared = DeclaredPolicy(model.target, model.policies)
        self.bottom_up = CallGraph(model).bottom_up if model.policy else []

    @cached_property
    def hops_by_rule(self) -> dict[str | None, list[Hop]]:
        """A rule that no known call takes has one hop with no caller."""
        found: dict[str | None, list[Hop]] = defaultdict(list)
        for hop in (hop for handler in self.bottom_up for hop, _ in handler.hops):
            found[hop.route.rule].append(hop)
        for rule_id, rule in self.declared.rules.items():
            if rule_id not in found and not rule.is_left_out and (route := rule.route).backends:
                found[rule_id].append(Hop(route, route.service or route.backends[0].written_host))
        return dict(found)

    @cached_property
    def hops(self) -> list[Hop]:
        """The hops that forward their requests, and do not answer by themselves."""
        return [hop for hops in self.hops_by_rule.values() for hop in hops if hop.route.clusters]

    @cached_property
    def upstreams(self) -> list[Upstream]:
        routes, model = (hop.route for hop in self.hops), self.model
        loaded = (cluster for hop in self.hops if hop.is_loaded for cluster in hop.clusters)
        return list(find_upstreams(self.declared, routes, loaded, model.knows_pods, model.is_complete))

    @cached_property
    def loaded(self) -> set[str]:
        """The services that the load calls."""
        return {name for hop in self.hops for name in hop.services}

    def loaded_under(self, rule_id: str) -> tuple[str, ...]:
        """The services that the load calls through this rule."""
        return tuple({name: None for hop in self.hops_by_rule.get(rule_id, ()) for name in hop.services})


Search = Callable[[LintContext], Iterable[Mistake]]


class LintRule(NamedTuple):
    name: str
    level: Level
    signals: tuple[str, ...]
    needs_calls: bool
    search: Search


RULES: dict[str, LintRule] = {}


def rule(level: Level, *signals: str, needs_calls: bool = False) -> Callable[[Search], Search]:
    """Registers a function as a lint rule of the same name. `signals` are those whose failure it explains."""

    def register(search: Search) -> Search:
        name = search.__name__.replace("_", "-")
        RULES[name] = LintRule(name, level, signals, needs_calls, search)
        return search

    return register
