"""Recordings as folders, and what the reports of one say."""

import shutil
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
from click.testing import CliRunner

from chaos.cli import main
from chaos.judge.verdict import judge
from chaos.recording import writer
from chaos.recording.recording import SAMPLE_DTYPE
from chaos.recording.saved_run import SavedRun
from chaos.report.run_report import RunReport

EXAMPLE = Path(__file__).parents[2] / "reports" / "example"
SLO = {"availability": "99.9%"}


def meshdrill(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def example_in(folder):
    return shutil.copytree(
        EXAMPLE, folder / "run", ignore=shutil.ignore_patterns("*.html", "*.xml", "expect-*")
    )


def _recording(builder, expect, criteria):
    return builder.recording({"expect": list(expect) or [{"signal": "requests", "at_least": 1}], **criteria})


def run_report(builder, *expect, **criteria):
    recording = _recording(builder, expect, criteria)
    return RunReport(SavedRun(Path("run")), recording, judge(recording))


def save(builder, folder, *expect, **criteria):
    recording = _recording(builder, expect, criteria)
    folder.mkdir()
    with writer.Recorder(folder, recording.manifest) as recorder:
        recorder.results(recording.results.tobytes())
        for series, values in builder.samples.items():
            for t, value in values.items():
                recorder.samples(t, [(series, value)])
        for event in recording.events:
            recorder.event(event)
    return folder


def save_an_hour(builder, folder):
    """The builder's requests, with the example's real counters played again and again until it ends."""
    example = SavedRun(EXAMPLE).recording()
    builder.manifest["target"] = example.manifest.target
    builder.samples = {}
    save(builder, folder, {"signal": "availability", "at_least": "99%"}, slo=SLO)
    shutil.copy(EXAMPLE / writer.SERIES, folder)
    samples = np.fromfile(EXAMPLE / writer.COUNTERS, SAMPLE_DTYPE)
    samples = samples[(samples["t"] > 0) & (samples["t"] < 16)]
    with (folder / writer.COUNTERS).open("wb") as file:
        for _ in range(3600 // 16):
            samples.tofile(file)
            samples["t"] += 16
    return folder


class Page(HTMLParser):
    """What a reader sees, and which elements there are."""

    def __init__(self, html):
        super().__init__()
        self.tags, self._texts = [], []
        self.feed(html)
        self.text = " ".join(" ".join(self._texts).split())

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        if self.cdata_elem is None:
            self._texts.append(data)
