import pytest

from chaos.spec.document import parse_documents
from chaos.spec.errors import InputError
from chaos.spec.override import Override
from chaos.spec.target import Target


def document(web):
    return parse_documents(f"entry: web\nservices:\n  api:\n  web:\n    {web}\n".encode(), "target.yaml")[0]


@pytest.mark.parametrize("key", ["bulkhead", "circuit_breaker", "retries", "timeout"])
def test_a_calls_defence_on_a_service_is_told_where_it_goes(key):
    with pytest.raises(InputError) as refusal:
        document(f"{key}: 4").validate(Target)
    assert str(refusal.value).startswith(f"target.yaml:5: services.web.{key}: goes on a call")
    assert f"{{service: web, {key}: ...}}" in str(refusal.value)


@pytest.mark.parametrize(
    ("web", "path"),
    [
        ("calls: [api, {service: api, hedge: 1s}]", "calls[1].hedge"),
        ("calls: [{parallel: [api, {service: api, deadline: 1s}]}]", "calls[0].parallel[1].deadline"),
        ("routes: {/a: {calls: [{service: api, cores: 1}]}}", "routes./a.calls[0].cores"),
        ("versions: {v1: 1, v2: {calls: [{service: api, gutter: 1}]}}", "versions.v2.calls[0].gutter"),
    ],
)
def test_a_services_defence_on_a_call_is_told_where_it_goes(web, path):
    with pytest.raises(InputError) as refusal:
        document(web).validate(Target)
    assert str(refusal.value).startswith(f"target.yaml:5: services.web.{path}: goes on a service")


def test_a_defence_that_is_set_on_a_call_by_bare_name_is_told_how():
    with pytest.raises(InputError, match=r"Set the whole call, to \{service: api, bulkhead: \.\.\.\}"):
        Override.from_option("services.web.calls.0.bulkhead=4").apply(document("calls: [api]"))
