"""Small written-out recordings, so that the judge is tested with no mesh."""

import math

import numpy as np

from chaos.faults.catalogue import FAULTS
from chaos.judge.verdict import judge
from chaos.recording.counters import Counters, Samples
from chaos.recording.events import Event
from chaos.recording.manifest import Manifest, PlannedFault
from chaos.recording.recording import INCREMENT_DTYPE, RESULT_DTYPE, SAMPLE_DTYPE, Recording
from chaos.recording.requests import Outcome
from chaos.recording.series import RUNNER, SWEEP, Series
from chaos.spec.load import Load
from chaos.spec.target import Target

TARGET = Target.model_validate(
    {
        "entry": "web",
        "zones": ["a", "b"],
        "services": {
            "web": {"replicas": 2, "calls": ["api"]},
            "api": {"versions": {"v1": 3, "v2": 1}},
            "idle": {},
        },
    }
)
HOP = {"source": "web-1", "side": "caller", "caller": "web", "service": "api", "cluster": "api"}
SERVER = {"source": "api-1", "side": "server", "service": "api"}


class RecordingBuilder:
    """A valid run in which every request is good and takes 10 ms, until a test says otherwise.

    Requests take turns at being `browse` and `buy`, and each makes one call from web to api.
    """

    def __init__(self, seconds=10, rate=100):
        count = seconds * rate
        self.results = np.zeros(count, RESULT_DTYPE)
        self.results["due"] = (np.arange(count) + 0.5) / rate
        self.results["request"] = np.arange(count) % 2
        self.results["latency"], self.results["status"], self.results["attempts"] = 0.01, 200, 1
        self.manifest = {
            "name": "builder",
            "duration": seconds,
            "target": TARGET,
            "load": Load.model_validate(
                {"rate": f"{rate}/s", "requests": [{"name": "browse"}, {"name": "buy"}]}
            ),
            "scheduled": count,
            "faults": [],
        }
        self.increments = {}
        self.events = [Event(t=seconds, kind="finished")]
        self.samples = {Series(source=RUNNER, name=SWEEP): {n / 5: 0.001 for n in range(5 * seconds + 1)}}
        self.count(
            "responses",
            {seconds: count},
            source="edge",
            side="caller",
            caller="edge",
            service="web",
            status=200,
        )
        self.count("responses", {seconds: count}, **HOP, status=200, tries=1)

    def between(self, start, end, step=1, **fields):
        due = self.results["due"]
        for name, value in fields.items():
            self.results[name][np.flatnonzero((due >= start) & (due < end))[::step]] = value
        return self

    def failing(self, start, end, step=1):
        return self.between(start, end, step, outcome=Outcome.BAD_STATUS, status=503)

    def count(self, name, values, **labels):
        """`values` maps times to what the counter stood at."""
        self.samples[Series(name=name, **labels)] = values
        return self

    def caused(self, name, start, end, *afters, **labels):
        """Each request that was due in this time raised the counter once for each of `afters`, that much later."""
        due = self.results["due"]
        causes = self.increments.setdefault(Series(name=name, **labels), [])
        causes += [(each, after) for each in due[(due >= start) & (due < end)] for after in afters]
        seen_at = sorted(math.ceil(round(5 * (each + after), 9)) / 5 for each, after in causes)
        return self.count(name, {t: n for n, t in enumerate(seen_at, 1)}, **labels)

    def event(self, t, kind, **about):
        self.events.append(Event(t=t, kind=kind, **about))
        return self

    def without(self, kind):
        self.events = [event for event in self.events if event.kind != kind]
        return self

    def ejected(self, pod, start, end=None, source="web-1"):
        about = {"source": source, "caller": "web", "service": "api", "cluster": "api", "pod": pod}
        self.event(start, "ejected", **about)
        return self if end is None else self.event(end, "returned", **about)

    def fault(self, start, end, *, seen=100, hit=100, carried_out=None, late=0, **settings):
        """By default, errors on api-1 that had their full dose."""
        index = len(self.manifest["faults"])
        settings = {
            "type": "errors",
            "at": f"{start}s",
            "duration": f"{end - start}s",
            "service": "api",
            "pods": 1,
        } | settings
        pods = FAULTS[settings["type"]].model_validate(settings).select(TARGET)
        self.manifest["faults"].append(PlannedFault(settings=settings, pods=[pod.name for pod in pods]))
        self.event(start + late, "fault_started", fault=index, sampled=start, took=0)
        self.event(end, "fault_ending", fault=index, sampled=end).event(
            end, "fault_ended", fault=index, sampled=end
        )
        self.count("seen", {end: seen}, source="api-1", fault=index).count(
            "aborted", {end: hit}, source="api-1", fault=index
        )
        injected = self.samples.setdefault(Series(source="api-1", name="aborts_injected"), {})
        injected[end] = max(injected.values(), default=0) + (hit if carried_out is None else carried_out)
        return self

    def recording(self, criteria):
        rows = sorted(
            (t, n, value) for n, values in enumerate(self.samples.values()) for t, value in values.items()
        )
        counters = Counters(list(self.samples), np.array(rows, SAMPLE_DTYPE))
        events = sorted(self.events, key=lambda event: event.t)
        causes = [
            (due, n, after)
            for n, each in enumerate(self.samples)
            for due, after in self.increments.get(each, ())
        ]
        increments = Samples(counters.series, np.array(causes, INCREMENT_DTYPE)) if causes else None
        manifest = Manifest(**self.manifest, criteria=criteria)
        return Recording(manifest, self.results, counters, events, increments=increments)

    def judged(self, *expect, **criteria):
        return judge(
            self.recording({"expect": list(expect) or [{"signal": "requests", "at_least": 1}], **criteria})
        )

    def check(self, signal, slo=None, **keys):
        return self.judged({"signal": signal, **keys}, slo=slo).checks[0]
