import codecs
import json
import os
import re

import pytest

from chaos import bundle
from tests.drilling import drill, meshdrill, write_experiment

pytestmark = pytest.mark.slow

GOOD = """\
target: shop
duration: 1s
load: {rate: 20/s}
faults:
  - {type: errors, at: 0s, service: catalog, pods: 1}
expect:
  - {signal: requests, at_least: 20}
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("faults:", "fualts:", r'e\.yaml:4: fualts: unknown key\. Did you mean "faults"\?'),
        ("load:", "duration: 2s\nload:", r'e\.yaml:3: .*duplicate key "duration"'),
        (
            "catalog",
            "catalogue",
            r'e\.yaml:5: faults\[0\]\.service: no service "catalogue" .* Did you mean "catalog"\?',
        ),
        (
            "requests",
            "reqests",
            r'e\.yaml:7: expect\[0\]\.signal: no signal "reqests"\. Did you mean "requests"\?',
        ),
        ("duration: 1s", "duration: 12", r"e\.yaml:2: duration: a duration needs a unit: write 12s"),
        ("expect:\n  - {signal: requests, at_least: 20}\n", "", r'e\.yaml:1: the key "expect" is required'),
        ("20/s}", "20/s", r"e\.yaml:4: not valid YAML: .* starts on line 3"),
        ("target: shop", "target: gone.yaml", r"e\.yaml:1: target: no such file: gone\.yaml"),
    ],
)
def test_bad_input_exits_2_with_file_and_line_and_starts_nothing(tmp_path, old, new, message):
    (tmp_path / "e.yaml").write_text(GOOD.replace(old, new))
    assert re.match(message, meshdrill(tmp_path, "run", "e.yaml").exited(2).output)
    assert not (tmp_path / "reports").exists()


@pytest.mark.parametrize(
    ("name", "message"),
    [("gone.yaml", "gone.yaml: cannot be read: No such file"), ("badpod", 'Did you mean "bad-pod"?')],
)
def test_a_missing_experiment_stops_those_before_it_from_running(tmp_path, name, message):
    assert message in meshdrill(tmp_path, "run", "bad-pod", name).exited(2).output
    assert not (tmp_path / "reports").exists()


def test_a_file_with_a_byte_order_mark_and_crlf_runs_like_a_clean_one(tmp_path):
    (tmp_path / "e.yaml").write_bytes(
        codecs.BOM_UTF8 + GOOD.replace("\n", "\r\n").replace(", pods: 1", "").encode()
    )
    assert meshdrill(tmp_path, "run", "e.yaml").exited(0).values == [20]


def test_an_unknown_envoy_stat_is_an_error_and_never_zero(tmp_path):
    ran = drill(
        tmp_path, expect=[{"signal": "envoy_stat", "stat": "upstream_cx_overflw", "at_most": 0}]
    ).exited(2)
    assert re.search(
        r'drill\.yaml:\d+: expect\[0\]\.stat: .* Did you mean "upstream_cx_overflow"', ran.output
    )
    assert list((tmp_path / "reports").iterdir()) == []


def test_an_output_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "file/x: cannot hold the run's folder" in drill(tmp_path, "--out", "file/x").exited(2).output


def test_a_missing_envoy_is_reported_by_run_and_by_doctor(tmp_path):
    env = os.environ | {"MESHDRILL_ENVOY": str(tmp_path / "envoy")}
    for arguments in (["run", write_experiment(tmp_path)], ["doctor"]):
        assert "MESHDRILL_ENVOY" in meshdrill(tmp_path, *arguments, env=env).exited(2).output


def test_doctor_finds_a_working_machine_in_order(tmp_path):
    assert re.search(r"ok +Envoy +1\.\d+", meshdrill(tmp_path, "doctor").exited(0).output)


def test_list_names_every_bundled_file(tmp_path):
    output = meshdrill(tmp_path, "list").exited(0).output
    assert re.findall(r"^  (\S+)", output, re.MULTILINE) == [
        *bundle.experiments(),
        *bundle.examples(),
        *bundle.targets(),
    ]


def test_schema_prints_json(tmp_path):
    assert "services" in json.loads(meshdrill(tmp_path, "schema", "target").exited(0).output)["properties"]
