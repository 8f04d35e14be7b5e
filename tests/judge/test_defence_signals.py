import pytest

from tests.recordings import RecordingBuilder

LIMIT = {"source": "api-1", "service": "api", "defence": "concurrency_limit"}
BREAKER = {"source": "web-1", "caller": "web", "service": "api", "defence": "circuit_breaker"}
BUCKET = {"source": "api-2", "service": "api", "defence": "token_bucket"}
POD = {"source": "api-1", "service": "api", "caller": "web"}


def limited():
    builder = RecordingBuilder().count("offered", {0: 0}, **LIMIT)
    for tenant, offered, rejected in (("a", 800, 600), ("b", 200, 0)):
        builder.count("offered", {4: offered}, **LIMIT, caller="web", tenant=tenant)
        builder.count("rejected", {4: rejected}, **LIMIT, caller="web", tenant=tenant)
    return builder


def test_rejections_add_up_over_defences_and_narrow_to_one():
    builder = limited().count("offered", {4: 100}, **BUCKET).count("rejected", {4: 30}, **BUCKET)
    assert builder.check("rejections", service="api", at_least=0).value == 630
    assert builder.check("rejections", defence="token_bucket", at_least=0).value == 30
    assert (
        builder.check("rejection_rate", defence="concurrency_limit", tenant="a", at_least="0%").value == 0.75
    )
    assert builder.check("rejections", defence="concurrency_limit", tenant="b", at_most=0).status == "pass"


@pytest.mark.parametrize(
    ("signal", "keys", "cause"),
    [
        ("rejections", {"defence": "bulkhead"}, "No `bulkhead` is switched on"),
        ("rejections", {"service": "web"}, "No defence that refuses requests is switched on for web"),
        ("rejections", {"tenant": "typo"}, "No matching request reached"),
        ("rejections", {"during": {"from": "6s"}}, "No matching request reached"),
        ("breaker_transitions", {}, "No `circuit_breaker`"),
        ("breaker_calls", {"outcome": "timeout"}, "No `circuit_breaker`"),
        ("open_breakers", {}, "No `circuit_breaker`"),
        ("own_retries", {}, "No `retries`"),
        ("fallbacks", {}, "No `fallback`"),
        ("cache_hits", {}, "No `cache`"),
        ("expired_work", {}, "No `deadline`"),
        ("duplicate_writes", {}, "No `writes`"),
        ("wasted_work", {"service": "idle"}, "No matching request reached idle"),
    ],
)
def test_a_zero_that_could_not_have_been_more_breaks_a_bound_and_holds_none(signal, keys, cause):
    held, broken = limited().check(signal, at_most=0, **keys), limited().check(signal, at_least=1, **keys)
    assert (held.status, broken.status, broken.value) == ("no_data", "fail", 0)
    assert held.cause.startswith(cause) and broken.cause == held.cause


def test_a_token_buckets_rejections_are_not_left_out_for_naming_no_tenant():
    builder = limited().count("offered", {4: 100}, **BUCKET).count("rejected", {4: 30}, **BUCKET)
    assert "does not say whose" in builder.check("rejections", tenant="b", at_most=0).cause


def test_no_duplicate_is_ruled_out_while_the_store_was_out_of_reach():
    writes = POD | {"defence": "writes"}
    builder = RecordingBuilder().count("offered", {4: 100}, **writes)
    assert builder.check("duplicate_writes", at_most=0).status == "pass"
    builder.count("store_unreachable", {4: 1}, **writes)
    assert builder.check("duplicate_writes", at_most=0).status == "no_data"


def test_no_duplicate_is_ruled_out_while_a_write_is_still_under_way():
    writes = POD | {"defence": "writes"}
    builder = RecordingBuilder().count("offered", {4: 100}, **writes).count("under_way", {4: 3}, **writes)
    assert "It had reached 0 when the run ended" in builder.check("duplicate_writes", at_most=0).cause
    builder.count("under_way", {4: 3, 9: 0}, **writes)
    assert builder.check("duplicate_writes", at_most=0).status == "pass"


def test_a_breakers_states_and_calls_are_told_apart():
    builder = (
        RecordingBuilder().count("offered", {1: 10, 10: 100}, **BREAKER).count("rejected", {5: 70}, **BREAKER)
    )
    builder.count("ended", {3: 5}, **BREAKER, kind="timeout").count(
        "ended", {9: 25}, **BREAKER, kind="success"
    )
    builder.count("became", {3: 1, 4: 2}, **BREAKER, kind="open").count(
        "became", {6: 1}, **BREAKER, kind="closed"
    )
    builder.count("open", {3: 1, 6: 0}, **BREAKER).count(
        "open", {5: 1, 7: 0}, **BREAKER | {"source": "web-2"}
    )
    builder.count("open_for", {3.8: 0.8, 4: 0, 5.8: 1.8, 6: 0}, **BREAKER)

    def value(signal, **keys):
        return builder.check(signal, **{"at_least": 0} | keys).value

    assert [value("breaker_calls", outcome=each) for each in ("timeout", "rejected", None)] == [5, 70, 100]
    assert [value("breaker_transitions", state=each) for each in ("open", "half_open", None)] == [2, 0, 3]
    assert (value("open_breakers"), value("open_breakers", during={"to": "4s"})) == (2, 1)
    assert value("breaker_open_for", at_least="0s") == 1.8


def test_a_breaker_that_is_still_open_at_the_end_may_yet_break_its_bound():
    builder = RecordingBuilder().count("offered", {10: 100}, **BREAKER).count("open_for", {10: 1}, **BREAKER)
    assert builder.check("breaker_open_for", at_most="2s").status == "no_data"


def test_a_share_of_what_was_served_is_over_every_tenant():
    builder = RecordingBuilder()
    for tenant, count in (("a", 300), ("b", 100)):
        builder.count("arrived", {4: 500}, **POD, tenant=tenant).count(
            "served", {4: count}, **POD, tenant=tenant
        )
    assert builder.check("served_share", service="api", tenant="b", at_least="0%").value == 0.25
    assert builder.check("served_share", service="api", tenant="c", at_most="10%").status == "no_data"
    assert builder.check("arrivals", service="api", tenant="c", at_most=10).status == "no_data"


def test_utilisation_is_the_mean_over_pods():
    builder = RecordingBuilder().count("arrived", {4: 500}, **POD)
    for pod, busy in (("api-1", 9), ("api-2", 3)):
        builder.count("up_seconds", {10: 10}, source=pod, service="api")
        builder.count("busy_seconds", {10: busy}, source=pod, service="api")
    assert builder.check("utilisation", service="api", at_least="0%").value == 0.6
