from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from chaos.policy.gateway_api.values import Duration as GatewayDuration
from chaos.policy.read.fields import read_duration
from chaos.run.options import Options
from chaos.spec.errors import InputError
from chaos.study.sweep.experiment import Axis, SweptExperiment
from tests.drilling import destination_rule, virtual_service, write_experiment
from tests.report.saving import meshdrill

TIMEOUT = "policies.VirtualService.api.spec.http.0.timeout"
POLICY = "policies.DestinationRule.api.spec.trafficPolicy"


@pytest.fixture(autouse=True)
def experiment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_experiment(
        tmp_path,
        services={"api": {"replicas": 2}},
        policies=[virtual_service("api"), destination_rule("api", outlierDetection={"interval": "1s"})],
        faults=[{"type": "slow_pod", "at": "1s", "service": "api", "factor": 2}],
        target={"load": {"rate": "10/s"}},
    )


@pytest.mark.parametrize(
    ("text", "values", "is_range"),
    [
        ("a.b=20/s..400/s", [20, 400], True),
        ("a=1m30s .. 250ms", [0.25, 90], True),
        ("a=0.1%..50%", [0.001, 0.5], True),
        ("a=0.5..2", [0.5, 2], True),
        ("a=8, 1,2", [1, 2, 8], False),
        ("a=[1s,2s]", [1, 2], False),
        ("policies.a=1000µs..1.5h", [0.001, 5400], True),
    ],
)
def test_values_are_read_in_base_units_and_in_any_order(text, values, is_range):
    axis = Axis.from_option(text)
    assert (list(map(axis.in_base_units, axis.values)), axis.is_range) == (values, is_range)


@given(st.text("0123456789.,=ms%/ -[]eµ", max_size=14))
def test_any_text_is_read_or_refused_and_what_is_read_reads_back(text):
    try:
        axis = Axis.from_option(f"a=1{text}")
    except InputError:
        return
    assert Axis.from_option("a=" + ",".join(map(axis.shown, axis.values))).values == axis.values


@given(st.integers(0, 10**10) | st.integers(0, 200_000))
def test_a_policys_duration_is_spelt_as_both_istio_and_the_gateway_api_take_it(milliseconds):
    written = Axis.from_option(f"{TIMEOUT}=1s..2s").written(Decimal(milliseconds) / 1000)
    assert read_duration(written) == milliseconds / 1000
    assert TypeAdapter(GatewayDuration).validate_python(written) == written


@pytest.mark.parametrize(
    ("vary", "is_whole"),
    [
        ("target.services.api.replicas=1..3", True),
        ("faults.0.factor=2..4", False),
        ("expect.0.at_least=1..3", True),
        ("expect.0.at_least=1..2.5", False),
        (f"{POLICY}.outlierDetection.maxEjectionPercent=1..3", True),
        (f"{POLICY}.retryBudget.percent=1..3", False),
        (f"{TIMEOUT}=1ms..3ms", True),
        ("target.services.api.latency=1ms..3ms", False),
    ],
)
def test_values_are_whole_numbers_or_milliseconds_only_where_the_key_needs_it(vary, is_whole):
    swept = SweptExperiment.checked("drill.yaml", Axis.from_option(vary), Options())
    cuts = swept.search("10%").next(list(zip(swept.axis.values, ("pass", "fail"), strict=True)), jobs=8)
    per_unit = 1000 if vary.endswith("ms") else 1
    assert cuts and all(cut * per_unit % 1 == 0 for cut in cuts) == is_whole


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--vary load.rate", "write PATH=LOW..HIGH or PATH=A,B,C"),
        ("--vary load.rate=50/s", "write PATH=LOW..HIGH"),
        ("--vary load.rate=50/s..", "write PATH=LOW..HIGH"),
        ("--vary seed=1...5", "write PATH=LOW..HIGH"),
        ("--vary seed=1..5,7", "write PATH=LOW..HIGH"),
        ("--vary load.rate=50..400/s", "50 is a number and 400/s a rate"),
        ("--vary load.rate=50..400", "--vary load.rate=50: load.rate: a rate needs a unit: write 50/s"),
        ("--vary load.timeout=1s..1000ms", "the same value is given twice"),
        ("--vary load.arrivals=even,poisson", '"even" is not a number, duration, share or rate'),
        ("--vary seed=-1..5", "of zero or more"),
        (f"--vary seed=1..{'9' * 400}", "a number is at most"),
        (f"--vary seed={','.join(map(str, range(201)))}", "at most 200 values"),
        ("--vary load.rat=1/s..5/s", 'Did you mean "rate"?'),
        ("--vary load.rate=0/s..5/s", "--vary load.rate=0/s: load.rate: must be more than zero"),
        ("--vary target.services.api.replicas=1,2.5,4", "expected a whole number, found 2.5"),
        ("--vary target.services.api.replicas=1..5000", "--vary target.services.api.replicas=5000: "),
        ("--vary duration=500ms..9s", "--vary duration=500ms: drill.yaml:"),
        (f"--vary {TIMEOUT}=1500us..1s", "Istio takes whole milliseconds only"),
        (f"--vary {POLICY}.outlierDetection.maxEjectionPercent=10%..50%", "expected a whole number"),
        ("--vary target.load.rate=10/s..90/s", "changes nothing"),
        ("--vary seed=1..5 --vary duration=2s..4s", "a sweep varies one value"),
        ("--vary seed=1..5 --set seed=3", "--vary changes that too"),
        ("--vary seed=1..5 --set duration=3", "--set duration=3: duration: a duration needs a unit"),
        ("--vary seed=1..5 --width 5", '--width: "5" is not a share'),
        ("--vary seed=1..5 --width 0%", "--width: must be at least"),
    ],
    ids=lambda text: text[-40:],
)
def test_bad_input_is_refused_before_anything_is_run_or_written(tmp_path, arguments, said):
    ran = meshdrill("sweep", "drill.yaml", *arguments.split())
    assert ran.exit_code == 2 and said in ran.output
    assert not (tmp_path / "reports").exists()


def test_a_folder_of_several_experiments_is_refused(tmp_path):
    (tmp_path / "other.yaml").write_text((tmp_path / "drill.yaml").read_text())
    ran = meshdrill("sweep", ".", "--vary", "seed=1..5")
    assert ran.exit_code == 2 and "holds 2 experiments" in ran.output


def test_an_attached_system_is_refused_since_no_run_would_start_afresh(tmp_path):
    attached = "target={attach: {url: 'http://127.0.0.1:1'}}"
    ran = meshdrill("sweep", "drill.yaml", "--vary", "seed=1..5", "--set", attached)
    assert ran.exit_code == 2 and "an attached target cannot be swept" in ran.output
