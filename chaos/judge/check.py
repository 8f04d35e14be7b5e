"""A check as users write it, and the rules that it has to follow in its experiment."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field, WithJsonSchema

from chaos.judge.signals import SIGNALS
from chaos.judge.signals.signal import Signal
from chaos.judge.view import Filters, View
from chaos.judge.window import (
    During,
    Span,
    has_a_lasting_fault,
    has_baseline,
    starts_after_healthy_time,
    window,
)
from chaos.recording.manifest import Manifest
from chaos.recording.recording import Recording
from chaos.spec.errors import Refused, suggest
from chaos.spec.model import Model, empty_list
from chaos.spec.secrets import masked_label
from chaos.spec.target import EDGE, Slo, Title
from chaos.spec.units import DURATION, Duration, Positive

Bound = Annotated[Any, WithJsonSchema({"type": ["number", "string"]})]


class Check(Filters):
    signal: Annotated[str, WithJsonSchema({"enum": list(SIGNALS)})]
    name: Title | None = None
    """The check's name in reports and in a control's `must_fail`. Default: the signal and its filters."""
    during: During = "run"
    at_least: Bound = None
    at_most: Bound = None

    def check(self) -> None:
        if self.signal not in SIGNALS:
            raise Refused(f'no signal "{self.signal}". {suggest(self.signal, SIGNALS)}', "signal")
        signal = self.definition
        for key in self.given_filters.keys() - signal.filters:
            raise Refused(
                f"does not apply to {self.signal}, which takes: {', '.join(signal.filters) or 'none'}.", key
            )
        for key in {"service", "stat", "query", "defence"} & set(signal.needs) - self.given_filters.keys():
            raise Refused(f'{self.signal} needs the key "{key}".')
        if self.stat and self.caller and self.side == "server":
            raise Refused("a server's own stats do not say who called. Leave `caller` out.", "caller")
        if self.at_least is None and self.at_most is None:
            raise Refused("a check needs `at_least`, `at_most` or both.")
        least, most = self.bounds
        if least is not None and most is not None and least > most:
            raise Refused("is less than `at_least`, so the check could never pass.", "at_most")

    @property
    def definition(self) -> Signal:
        return SIGNALS[self.signal]

    @property
    def bounds(self) -> tuple[float | None, float | None]:
        """`at_least` and `at_most` in base units, such as seconds."""
        return self._bound("at_least"), self._bound("at_most")

    def _bound(self, key: str) -> float | None:
        signal, written = self.definition, getattr(self, key)
        if written is None:
            return None
        try:
            bound = signal.unit.parse(written)
        except ValueError as error:
            raise Refused(str(error), key) from None
        if bound < 0 and not self.query:
            raise Refused(f"{self.signal} is never negative.", key)
        if signal.maximum is not None and bound > signal.maximum:
            raise Refused(f"{self.signal} is never more than {signal.unit.spell(signal.maximum)}.", key)
        return bound

    @property
    def _shown_filters(self) -> dict[str, str]:
        return self.given_filters | ({"request": masked_label(self.request)} if self.request else {})

    @property
    def subject(self) -> str:
        """Such as `retries(catalog) during fault`."""
        filters = [
            value if key in ("service", "request", "stat", "query") else f"{key} {value}"
            for key, value in self._shown_filters.items()
        ]
        text = self.signal + (f"({', '.join(filters)})" if filters else "")
        if isinstance(self.during, Span):
            until = "" if self.during.to is None else f" to {DURATION.spell(self.during.to)}"
            return f"{text} from {DURATION.spell(self.during.start)}{until}"
        return text if self.during == "run" else f"{text} during {self.during}"

    @property
    def title(self) -> str:
        return self.name or self.subject

    @property
    def expectation(self) -> str:
        least, most = (None if bound is None else self.definition.unit.spell(bound) for bound in self.bounds)
        if least and most:
            return f"exactly {least}" if least == most else f"{least} to {most}"
        return f"at least {least}" if least else f"at most {most}"

    def view_of(self, recording: Recording, slo: Slo | None) -> View:
        return View(recording, window(recording, self.during), self, slo)

    def require_fits(self, manifest: Manifest, slo: Slo | None) -> None:
        """Refuses a check that names something that does not exist, cannot be measured, or has an empty window."""
        self._require_names(manifest)
        if problem := self._why_unmeasurable(manifest):
            raise Refused(problem, "signal")
        self._require_window(manifest)
        if "slo" in self.definition.needs and slo is None:
            raise Refused(f"{self.signal} needs an `slo`, such as {{availability: 99.9%}}.", "signal")

    def _why_unmeasurable(self, manifest: Manifest) -> str:
        target, can, needs = manifest.target, manifest.capabilities, self.definition.needs
        if self.query and not target.prometheus:
            return "promql needs `prometheus` in the target, such as {url: http://localhost:9090}."
        if "own mesh" in needs and not can.owns_mesh:
            return f"{self.signal} needs sidecars that meshdrill starts. On an attached target, use promql."
        if "service" in self.definition.filters and not can.has_envoy_stats:
            return f"{self.signal} comes from Envoy. Give `attach.envoy_admin`, or use promql."
        if "stand-in" in needs and target.services[self.service or ""].is_own:
            return (
                f"{self.signal} is counted by the stand-in, but {self.service} runs your own code. "
                "Use `responses` with `side: server`, or promql."
            )
        if "schedule" in needs and manifest.load.locustfile:
            return f"{self.signal} has to know the requests in advance. With a locustfile, use retry_ratio."
        works_on_tcp = self.signal.startswith(("eject", "time_to_eject", "envoy_stat", "traffic_share"))
        if self.service and target.services[self.service].speaks_only_tcp and not works_on_tcp:
            return f"{self.signal} is about HTTP, but {self.service} speaks plain TCP. Use envoy_stat."
        return ""

    def _require_names(self, manifest: Manifest) -> None:
        target = manifest.target
        labels = [request.label for request in manifest.load.requests]
        if self.request is not None and self.request not in labels and not manifest.load.locustfile:
            advice = suggest(self.request, map(masked_label, labels))
            raise Refused(f'the load has no request "{masked_label(self.request)}". {advice}', "request")
        if self.service is not None:
            target.require_service(self.service, "service")
        if self.caller not in (None, EDGE):
            target.require_service(self.caller or "", "caller")
        if self.zone is not None:
            target.require_zone(self.zone, "zone")
        if self.signal == "traffic_share" and not self.pods(manifest):
            labels = [
                f"of {key} {value}" for key, value in self.given_filters.items() if key in ("zone", "version")
            ]
            which = " ".join(labels) or "that a fault selects. Give a `zone` or a `version`"
            raise Refused(f"{self.service} has no pod {which}.")

    def _require_window(self, manifest: Manifest) -> None:
        faults, needs = manifest.faults, self.definition.needs
        if isinstance(self.during, Span):
            if self.during.start >= manifest.duration or (self.during.to or 0) > manifest.duration:
                raise Refused(
                    f"lies outside the experiment's duration of {DURATION.spell(manifest.duration)}.",
                    "during",
                )
        elif self.during != "run" and not faults:
            raise Refused(f"there is no {self.during} window in an experiment with no fault.", "during")
        if not faults and self.definition.is_counted_from_a_fault:
            raise Refused(f"{self.signal} is measured from a fault, but the experiment has none.", "signal")
        if self.query and self.during == "fault" and starts_after_healthy_time(manifest):
            raise Refused(
                "a query covers one continuous period, but there is healthy time between the faults. "
                "Write a check for each fault, with {from, to}.",
                "during",
            )
        if self.during == "baseline" and not has_baseline(manifest):
            raise Refused("there is no baseline, because a fault starts at 0s.", "during")
        if has_a_lasting_fault(manifest) and (self.during == "recovery" or "recovery" in needs):
            raise Refused(
                "there is no recovery, because a fault lasts to the end. Lengthen `duration`.", "during"
            )


class Trigger(Check):
    """A check that is made continuously during the run. It triggers as soon as its value is within its bounds."""

    over: Annotated[Duration, Positive] | None = None
    """The length of a moving window to measure over. Default: the whole run so far."""

    def check(self) -> None:
        super().check()
        if self.during != "run":
            raise Refused(
                "a trigger is checked all the time. For a moving window, give `over`, such as 2s.", "during"
            )
        if self.query or self.definition.is_counted_from_a_fault:
            raise Refused(f"{self.signal} is known only after the run, so it cannot abort one.", "signal")


class Criteria(Model):
    """The checks and the SLO that a recording is judged by."""

    slo: Slo | None = None
    """Default: the target's."""
    steady_state: Annotated[list[Check], Field(min_length=1)] | None = None
    """What a healthy baseline looks like. Default: the SLO's availability, or 99% with no SLO."""
    expect: Annotated[list[Check], Field(min_length=1)]
    abort_when: list[Trigger] = empty_list()
    """As soon as one of these is true, the load stops and the faults are undone."""

    def require_fits(self, manifest: Manifest) -> None:
        if self.steady_state and not has_baseline(manifest):
            raise Refused(
                "there is no baseline to check. Start the first fault later than 0s.", "steady_state"
            )
        for keys, check in self.each_check():
            with Refused.below(*keys):
                if keys[0] == "steady_state" and check.during not in ("run", "baseline"):
                    raise Refused("a steady_state check is always made on the baseline.", "during")
                check.require_fits(manifest, self.slo)

    def each_check(self) -> Iterator[tuple[tuple[str, int], Check]]:
        """Each check, with its key path in the experiment file."""
        for key in ("expect", "steady_state", "abort_when"):
            yield from (((key, index), check) for index, check in enumerate(getattr(self, key) or []))


def was_sampled(stat: str, recording: Recording) -> bool:
    """A run samples only some of Envoy's stats. One that it left out would wrongly read as zero."""
    asked_for = {check.stat for _, check in Criteria.model_validate(recording.manifest.criteria).each_check()}
    return stat in asked_for or any(stat in (each.stat, each.name) for each in recording.counters.series)
