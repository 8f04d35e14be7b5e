import pytest

from chaos.spec.admission import SERVICE_ALTERNATIVES
from chaos.spec.call import CALL_ALTERNATIVES
from chaos.spec.document import read_document
from chaos.spec.errors import InputError
from chaos.spec.target import Target


def read(tmp_path, *lines):
    path = tmp_path / "target.yaml"
    path.write_text("entry: web\nservices:\n  api:\n  web:\n" + "".join(f"    {line}\n" for line in lines))
    return read_document(path).validate(Target)


def on_a_call(line):
    return "calls:", "  - service: api", f"    {line}"


ON_A_SERVICE = [
    "cores: 2",
    "deadline: true",
    "criticality: true",
    "fair_quota: 10/s",
    "leaky_bucket: 10/s",
    "adaptive_shedding: true",
    "concurrency_limit: 5",
    "writes: true",
    "idempotency_key: true",
]
ON_A_CALL = [
    "failover: 0",
    "backoff: 10ms",
    "no_retry_above: true",
    "circuit_breaker: true",
    "throttle: true",
    "bulkhead: 5",
    "fallback: last_good",
    "cache: 1s",
]


def test_every_defence_is_one_line_and_reads_back_as_it_is_saved(tmp_path):
    target = read(tmp_path, *ON_A_SERVICE, *on_a_call("retries: 1"), *(f"    {line}" for line in ON_A_CALL))
    assert target.services["web"].calls[0].defences == [line.partition(":")[0] for line in ON_A_CALL]
    assert Target.model_validate(target.as_written()) == target


def test_false_switches_a_defence_off(tmp_path):
    web = read(
        tmp_path, "deadline: false", *on_a_call("circuit_breaker: false"), "    fallback: false"
    ).services["web"]
    assert (web.deadline, web.calls[0].defences) == (None, [])


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["leaky_bucket: 100"], "write 100/s"),
        (["fair_quota: 0/s"], "more than zero"),
        (["deadline: 500"], "write 500s or 500ms"),
        (["deadline: {budget: 1s, min_left: 1s}"], "every request would be dropped"),
        (["concurrency_limit: true"], "expected a whole number"),
        (["adaptive_shedding: true"], "Set `cores` or `workers` too"),
        (["cores: 1", "adaptive_shedding: {utilisation: 100%}"], "at most 99%"),
        (["cores: 1", "adaptive_shedding: {window: 10ms}"], "at least 1s"),
        (["criticality: true"], "Set `concurrency_limit` or `adaptive_shedding` too"),
        (["concurrency_limit: 9", "criticality: {critical: 50%}"], "sheddable_plus (60%) cannot have more"),
        (["idempotency_key: true"], "Set `writes: true` too"),
        (on_a_call("backoff: 10ms"), "this call has no retries"),
        (on_a_call("circuit_breaker: {failure: 3}"), 'Did you mean "failures"?'),
        (on_a_call("circuit_breaker: {failures: 3, failure_rate: 50%}"), "not both"),
        (on_a_call("circuit_breaker: {window: 1s}"), "only to a breaker with a `failure_rate`"),
        (on_a_call("circuit_breaker: {max_open_for: 1s}"), "less than `open_for`"),
        (on_a_call("fallback: lastgood"), 'Did you mean "last_good"?'),
        (on_a_call("fallback: {max_age: 1s}"), "only to `answer: last_good`"),
        (on_a_call("cache: {ttl: 1s, key: x-item, prewarm: true}"), "list the values of x-item"),
        (on_a_call("cache: {ttl: 1s, prewarm: hot}"), "write true, or a list"),
        ([*on_a_call("method: POST"), "    cache: 1s"], "cannot be cached"),
    ],
)
def test_a_mistake_is_refused_at_its_line(tmp_path, lines, message):
    with pytest.raises(InputError) as refusal:
        read(tmp_path, *lines)
    assert f"target.yaml:{4 + len(lines)}: " in str(refusal.value)
    assert message in str(refusal.value)


@pytest.mark.parametrize("line", [*ON_A_SERVICE, *ON_A_CALL])
def test_a_service_of_ones_own_is_told_what_to_use_instead(tmp_path, line):
    lines = [
        "command: ./serve",
        *([line] if line in ON_A_SERVICE else [*on_a_call("retries: 1"), f"    {line}"]),
    ]
    with pytest.raises(InputError) as refusal:
        read(tmp_path, *lines)
    assert f"target.yaml:{4 + len(lines)}: " in str(refusal.value)
    assert (SERVICE_ALTERNATIVES | CALL_ALTERNATIVES)[line.partition(":")[0]] in str(refusal.value)
