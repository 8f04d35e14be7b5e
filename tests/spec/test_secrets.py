import pytest

from chaos.spec.override import Override
from chaos.spec.secrets import masked, masked_label


def shown_header(name, value):
    return masked({"requests": [{"headers": {name: value}}]})["requests"][0]["headers"][name]


def shown_service(**keys):
    return masked({"services": {"api": keys}})["services"]["api"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("x-tenant", "Acme Inc"),
        ("x-criticality", "critical_plus"),
        ("Content-Type", "application/json"),
        ("end-user", "jason"),
        ("x-api-version", "2024-01"),
        ("x-anything", "true"),
        ("x-anything", "v2"),
        ("x-client", "%DOWNSTREAM_REMOTE_ADDRESS%"),
    ],
)
def test_a_header_that_is_known_to_be_safe_is_shown(name, value):
    assert shown_header(name, value) == value


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("Authorization", "true"),
        ("cookie", "a=1"),
        ("x-never-heard-of", "hunter"),
        ("x-user-token", "abc"),
        ("x-pin", 123),
        ("x-client", "9f8a7b6c5d4e"),
        ("x-user", "eyJhbGciOi.e30.sig"),
        ("origin", "https://me:pw@shop.example"),
        ("x-envoy-original-path", "/a"),
    ],
)
def test_any_other_header_is_hidden(name, value):
    assert shown_header(name, value) == "[redacted]"


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("GET /a?page=3&sort=price&token=abc", "GET /a?page=3&sort=price&token=[redacted]"),
        ("GET /a?debug&K3Y9&QUJD==", "GET /a?debug&[redacted]&[redacted]"),
        ("GET /fetch/https://me:pw@host/a", "GET /fetch/https://[redacted]@host/a"),
        ("GET /users/@me", "GET /users/@me"),
        ("who? me=you", "who? me=you"),
    ],
)
def test_a_path_loses_its_user_info_and_the_unknown_values_of_its_query(label, shown):
    assert masked_label(label) == shown


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        (
            "exec redis-server --port $PORT --requirepass abc",
            "exec redis-server --port $PORT --requirepass [redacted]",
        ),
        (
            "KEY=abc $PYTHON app.py --token=abc -pabc",
            "KEY=[redacted] $PYTHON app.py --token=[redacted] [redacted]",
        ),
        (["app", "--workers", "128", "abc"], ["app", "--workers", "128", "[redacted]"]),
        (
            ["/bin/sh", "-c", "python -m http.server abc"],
            ["/bin/sh", "-c", "python -m http.server [redacted]"],
        ),
    ],
)
def test_a_command_keeps_its_program_options_and_variables(command, shown):
    assert shown_service(command=command) == {"command": shown}


def test_a_variable_is_hidden_unless_it_is_made_of_other_variables():
    env = {
        "CACHE": "redis://${REDIS_HOST}:${REDIS_PORT}/0",
        "DB": "pg://me:pw@${DB_HOST}",
        "LOG_LEVEL": "debug",
    }
    assert shown_service(env=env) == {"env": env | {"DB": "[redacted]"}}


def test_a_name_under_not_secret_is_shown_unless_it_is_a_credentials():
    load = {"requests": [{"headers": {"X-Shelf": "Top Left", "Cookie": "a=b"}}]}
    shown = masked(load, (), ["x-shelf", "cookie"])
    assert shown["requests"][0]["headers"] == {"X-Shelf": "Top Left", "Cookie": "[redacted]"}


@pytest.mark.parametrize("path", ["command.2", "command.3", "args.1"])
@pytest.mark.parametrize(("word", "shown"), [("--verbose", "--verbose"), ("hunter2", "[redacted]")])
def test_one_word_of_a_command_can_be_set(path, word, shown):
    path = f"target.services.web.{path}"
    override = Override.from_option(f"{path}={word}")
    assert (override.value, str(override.origin)) == (word, f"--set {path}={shown}")
    assert masked({"control": {"set": {path: word}}}) == {"control": {"set": {path: shown}}}


@pytest.mark.parametrize("path", ["load.headers.authorization", "load.reqests.0.body", "target.web.env.KEY"])
def test_a_mistyped_path_does_not_show_its_value(path):
    assert str(Override.from_option(f"{path}=hunter2").origin) == f"--set {path}=[redacted]"


def test_a_regular_expression_for_a_path_loses_the_values_of_its_query():
    shown = masked({"match": [{"uri": {"regex": r"/(old/)?cart(\?sort=price&key=hunter2)?"}}]})
    assert shown["match"][0]["uri"]["regex"] == r"/(old/)?cart(\?sort=price&key=[redacted])?"
