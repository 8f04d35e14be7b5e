import pytest

from tests.recordings import Story

LIMIT = {"source": "api-1", "service": "api", "defence": "concurrency_limit"}
BREAKER = {"source": "web-1", "caller": "web", "service": "api", "defence": "circuit_breaker"}
BUCKET = {"source": "api-2", "service": "api", "defence": "token_bucket"}
POD = {"source": "api-1", "service": "api", "caller": "web"}


def limited():
    story = Story().count("offered", {0: 0}, **LIMIT)
    for tenant, offered, rejected in (("a", 800, 600), ("b", 200, 0)):
        story.count("offered", {4: offered}, **LIMIT, caller="web", tenant=tenant)
        story.count("rejected", {4: rejected}, **LIMIT, caller="web", tenant=tenant)
    return story


def test_rejections_add_up_over_defences_and_narrow_to_one():
    story = limited().count("offered", {4: 100}, **BUCKET).count("rejected", {4: 30}, **BUCKET)
    assert story.check("rejections", service="api", at_least=0).value == 630
    assert story.check("rejections", defence="token_bucket", at_least=0).value == 30
    assert story.check("rejection_rate", defence="concurrency_limit", tenant="a", at_least="0%").value == 0.75
    assert story.check("rejections", defence="concurrency_limit", tenant="b", at_most=0).status == "pass"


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
    story = limited().count("offered", {4: 100}, **BUCKET).count("rejected", {4: 30}, **BUCKET)
    assert "does not say whose" in story.check("rejections", tenant="b", at_most=0).cause


def test_no_duplicate_is_ruled_out_while_the_store_was_out_of_reach():
    writes = POD | {"defence": "writes"}
    story = Story().count("offered", {4: 100}, **writes)
    assert story.check("duplicate_writes", at_most=0).status == "pass"
    story.count("store_unreachable", {4: 1}, **writes)
    assert story.check("duplicate_writes", at_most=0).status == "no_data"


def test_no_duplicate_is_ruled_out_while_a_write_is_still_under_way():
    writes = POD | {"defence": "writes"}
    story = Story().count("offered", {4: 100}, **writes).count("under_way", {4: 3}, **writes)
    assert "It had reached 0 when the run ended" in story.check("duplicate_writes", at_most=0).cause
    story.count("under_way", {4: 3, 9: 0}, **writes)
    assert story.check("duplicate_writes", at_most=0).status == "pass"


def test_a_breakers_states_and_calls_are_told_apart():
    story = Story().count("offered", {1: 10, 10: 100}, **BREAKER).count("rejected", {5: 70}, **BREAKER)
    story.count("ended", {3: 5}, **BREAKER, kind="timeout").count("ended", {9: 25}, **BREAKER, kind="success")
    story.count("became", {3: 1, 4: 2}, **BREAKER, kind="open").count(
        "became", {6: 1}, **BREAKER, kind="closed"
    )
    story.count("open", {3: 1, 6: 0}, **BREAKER).count("open", {5: 1, 7: 0}, **BREAKER | {"source": "web-2"})
    story.count("open_for", {3.8: 0.8, 4: 0, 5.8: 1.8, 6: 0}, **BREAKER)

    def value(signal, **keys):
        return story.check(signal, **{"at_least": 0} | keys).value

    assert [value("breaker_calls", outcome=each) for each in ("timeout", "rejected", None)] == [5, 70, 100]
    assert [value("breaker_transitions", state=each) for each in ("open", "half_open", None)] == [2, 0, 3]
    assert (value("open_breakers"), value("open_breakers", during={"to": "4s"})) == (2, 1)
    assert value("breaker_open_for", at_least="0s") == 1.8


def test_a_breaker_that_is_still_open_at_the_end_may_yet_break_its_bound():
    story = Story().count("offered", {10: 100}, **BREAKER).count("open_for", {10: 1}, **BREAKER)
    assert story.check("breaker_open_for", at_most="2s").status == "no_data"


def test_a_share_of_what_was_served_is_over_every_tenant():
    story = Story()
    for tenant, count in (("a", 300), ("b", 100)):
        story.count("arrived", {4: 500}, **POD, tenant=tenant).count(
            "served", {4: count}, **POD, tenant=tenant
        )
    assert story.check("served_share", service="api", tenant="b", at_least="0%").value == 0.25
    assert story.check("served_share", service="api", tenant="c", at_most="10%").status == "no_data"
    assert story.check("arrivals", service="api", tenant="c", at_most=10).status == "no_data"


def test_utilisation_is_the_mean_over_pods():
    story = Story().count("arrived", {4: 500}, **POD)
    for pod, busy in (("api-1", 9), ("api-2", 3)):
        story.count("up_seconds", {10: 10}, source=pod, service="api")
        story.count("busy_seconds", {10: busy}, source=pod, service="api")
    assert story.check("utilisation", service="api", at_least="0%").value == 0.6
