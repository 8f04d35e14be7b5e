import hashlib
import json
import random
import re
import shutil

import pytest

from chaos.judge.regression import load_digest, unlike
from chaos.plan.plan import scrubber_of
from chaos.plan.planner import plan_drills
from chaos.plan.requirements import RunEnvironment
from chaos.policy.effective.matching import SentRequest
from chaos.recording.saved_run import SavedRun
from chaos.recording.writer import Recorder
from chaos.run.folder import save_control, save_inputs
from chaos.spec.errors import InputError
from chaos.spec.override import Override
from chaos.spec.url_paths import encoded
from tests import marked
from tests.drilling import destination_rule, drill, meshdrill, virtual_service, write_experiment
from tests.marked import leaks, secret

LOCAL = RunEnvironment("local", (), None)


@pytest.fixture(autouse=True)
def quick_digests(request, monkeypatch):
    """A digest takes a third of a second on purpose. The tests that run the real command keep that cost."""
    if not request.node.get_closest_marker("slow"):
        real = hashlib.scrypt
        monkeypatch.setattr(hashlib, "scrypt", lambda password, **costs: real(password, **costs | {"n": 2}))


def planned(path, *settings, control=False):
    overrides = [Override.from_option(text) for text in settings]
    return plan_drills([str(path)], overrides, LOCAL, control=control)[0]


def saved(tmp_path, *settings, **experiment):
    """The drill, and the folder that holds all that a run saves of its input."""
    own, folder = tmp_path / "own", tmp_path / "saved"
    found = planned(own / write_experiment(own, **experiment), *settings, control="control" in experiment)
    for plan, place in zip(found.plans, (folder, folder / "control"), strict=False):
        place.mkdir()
        save_inputs(place, plan)
        manifest = plan.manifest.model_copy(update={"load_digest": load_digest(plan.manifest.load)})
        with Recorder(place, manifest, plan.redaction):
            pass
    if found.control:
        save_control(folder, found.plan, found.control)
    return found, folder


def everywhere(**api):
    return {
        "services": marked.services(**api),
        "policies": marked.policies(),
        "load": {"rate": "60/s", "requests": marked.requests()},
        "expect": [
            {"signal": "failures", "at_most": 0},
            {"signal": "requests", "request": f"GET /?token={secret('query')}", "at_least": 1},
        ],
    }


def routes_taken(plan):
    table = plan.policy.outbound(None).table_for()
    sent = (
        SentRequest.to("web", each.method, encoded(each.path), each.headers)
        for each in plan.manifest.load.requests
    )
    return [table.routes.index(table.route_for(each)) for each in sent]


def random_drill(rng):
    def text():
        return secret("".join(rng.choices("ab", k=rng.randint(0, 3))))

    def test():
        how = rng.choice(["exact", "prefix", "regex"])
        return {how: text() + (rng.choice(["", ".*", "b?", "|", "|true"]) if how == "regex" else "")}

    names = ["authorization", "x-key", "end-user"]
    service = virtual_service("web")
    for _ in range(rng.randint(1, 5)):
        place = rng.choice(["headers", "withoutHeaders", "queryParams"])
        service["spec"]["http"].insert(0, marked.answering(200, **{place: {rng.choice(names): test()}}))
    requests = [
        {
            "path": f"/?{rng.choice(names)}={text()}",
            "headers": {name: rng.choice([text(), text(), "true"]) for name in rng.sample(names, 2)},
        }
        for _ in range(8)
    ]
    return {"services": {"web": {}}, "policies": [service], "load": {"rate": "9/s", "requests": requests}}


@pytest.mark.parametrize("seed", range(40))
def test_saved_requests_take_the_same_routes_with_no_secret_and_no_original(tmp_path, seed):
    found, folder = saved(tmp_path, **random_drill(random.Random(seed)))
    shutil.rmtree(tmp_path / "own")
    assert leaks(folder) == []
    assert routes_taken(planned(folder / "experiment.yaml").plan) == routes_taken(found.plan)


def test_own_code_gets_every_real_value_back_and_so_does_its_control(tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "fix.yaml").write_text(marked.applied())
    actions = [
        {"type": "apply", "at": "1s", "file": "fix.yaml"},
        {"type": "apply", "at": "1.5s", "manifests": marked.applied().replace("applied", "inline")},
    ]
    control = {"set": {"target.services.api.env.KEY": secret("control")}}
    found, folder = saved(tmp_path, **everywhere(**marked.own_api()), actions=actions, control=control)
    assert leaks(folder) == []
    again = planned(folder / "experiment.yaml", control=True)
    for plan, before in zip(again.plans, found.plans, strict=True):
        assert (plan.manifest.target.services, plan.manifest.load) == (
            before.manifest.target.services,
            before.manifest.load,
        )
        assert plan.policies.as_yaml() == before.policies.as_yaml()
        assert plan.manifest.actions == before.manifest.actions


def test_a_changed_original_is_refused_and_a_variable_gives_the_value_instead(tmp_path, monkeypatch):
    api = {"command": "app", "env": {"KEY": secret("env")}}
    _, folder = saved(tmp_path, services={"api": api}, policies=marked.policies()[1:2])
    original = tmp_path / "own" / "drill.yaml"
    original.write_text(original.read_text().replace(secret("env"), secret("new")))
    with pytest.raises(InputError, match="values have changed") as refusal:
        planned(folder / "experiment.yaml")
    # The rule for a host outside the target needs no value.
    assert re.findall(r"MESHDRILL_\w+", str(refusal.value)) == ["MESHDRILL_SECRET_API_ENV_KEY"]
    monkeypatch.setenv("MESHDRILL_SECRET_API_ENV_KEY", "given")
    assert planned(folder / "experiment.yaml").plan.manifest.target.services["api"].env == {"KEY": "given"}


def test_a_value_from_set_is_not_saved_as_where_it_came_from_and_has_to_be_given_again(tmp_path):
    rule = json.dumps(
        virtual_service("api", headers={"request": {"set": {"k": secret("set")}}})["spec"]["http"][0]
    )
    settings = (
        f"policies.VirtualService.api.spec.http.0={rule}",
        f"target.services.api.env.KEY={secret('too')}",
    )
    _, folder = saved(
        tmp_path, *settings, services={"api": {"command": "app"}}, policies=[virtual_service("api")]
    )
    assert leaks(folder) == []
    with pytest.raises(InputError, match=r"MESHDRILL_SECRET_API_ENV_KEY.*in no file"):
        planned(folder / "experiment.yaml")


def test_a_value_that_picks_the_pod_is_needed_even_by_stand_ins(tmp_path):
    rule = destination_rule("api", loadBalancer={"consistentHash": {"httpHeaderName": "x-session"}})
    load = {"rate": "9/s", "requests": [{"headers": {"x-session": secret("s")}}]}
    found, folder = saved(tmp_path, policies=[rule], load=load)
    assert planned(folder / "experiment.yaml").plan.manifest.load == found.plan.manifest.load


@pytest.mark.parametrize(
    ("setting", "why"),
    [
        ("target.services.api.command=app", "your own code would get it"),
        (f"load.requests.0.headers.X-Key={secret('exact')}", "a value that is not redacted"),
        ("policies=[../own/istio.yaml]", "a value that is not redacted"),
    ],
)
def test_a_placeholder_is_refused_where_a_change_makes_the_real_value_matter(tmp_path, setting, why):
    _, folder = saved(tmp_path, **everywhere())
    with pytest.raises(InputError, match=why):
        planned(folder / "experiment.yaml", setting)


def test_a_large_body_keeps_its_size(tmp_path):
    _, folder = saved(tmp_path, load={"rate": "9/s", "requests": [{"body": secret("é" * 500)}]})
    assert len(planned(folder / "experiment.yaml").plan.manifest.load.requests[0].body) == 5 + 2 * 500


@pytest.mark.parametrize(
    ("setting", "differences"),
    [
        ("seed=2", []),
        ("load.requests.1.headers.Authorization=renewed", []),
        ("load.requests.5.body=another", ["load"]),
        ("load.requests.4.path=/?token=another", ["load"]),
    ],
)
def test_a_baseline_has_to_send_the_same_hidden_values_but_for_credentials(tmp_path, setting, differences):
    found, folder = saved(tmp_path, **everywhere())
    later = planned(tmp_path / "own" / "drill.yaml", setting).plan.manifest
    # An older release saved the manifest as it was planned.
    for earlier in (SavedRun(folder).recording().manifest, found.plan.manifest):
        assert unlike(earlier, later) == differences
        assert unlike(earlier, planned(folder / "experiment.yaml").plan.manifest) == []


def test_two_runs_save_different_digests_of_one_secret(tmp_path):
    load = planned(tmp_path / write_experiment(tmp_path, **everywhere())).plan.manifest.load
    assert load_digest(load) != load_digest(load)


def test_a_log_loses_each_secret_and_each_part_of_one(tmp_path, monkeypatch):
    monkeypatch.setenv("SOME_TOKEN", secret("inherited-and-long"))
    api = {"command": "app", "env": {"DB": f"pg://me:{secret('db')}@db", "NAME": "web"}}
    experiment = everywhere(**api)
    experiment["load"]["requests"].append({"body": json.dumps({"password": secret("a b")})})
    scrub = scrubber_of(planned(tmp_path / write_experiment(tmp_path, **experiment)).plan)
    logged = [
        secret(each) for each in ("db", "prefix", "12", "body", "a b", "a+b", "a%20b", "inherited-and-long")
    ]
    assert scrub(f"web-1 password: {' '.join(logged)}") == f"web-1 password: {' '.join(['[secret]'] * 8)}"


@pytest.mark.parametrize(
    "keys",
    [
        {"load": {"rate": "9/s", "requests": [{"headers": {"x-key": secret("a\n")}}]}},
        {"load": {"rate": "9/s", "requests": [{"headers": f"x-key: {secret('a')}"}]}},
        {"load": {"rate": "9/s", "requests": [{"path": f"a?key={secret('a')}"}]}},
        {"policies": [virtual_service("api", match=[{"headers": {"x-key": {"regex": secret("(")}}}])]},
        {"policies": [virtual_service("api", match=[{"headers": {"x-key": secret("a")}}])]},
        {"policies": [virtual_service("api", headers={"request": {"set": {"x-key": f"a%{secret('a')}"}}})]},
        everywhere() | {"expect": [{"signal": "requests", "request": "nope", "at_least": 1}]},
    ],
)
def test_an_error_does_not_quote_a_secret(tmp_path, keys):
    with pytest.raises(InputError) as refusal:
        planned(tmp_path / write_experiment(tmp_path, **keys))
    assert leaks(str(refusal.value)) == []


@pytest.mark.slow
def test_a_run_and_its_replay_agree_on_real_envoy_and_neither_shows_a_secret(tmp_path):
    own, other = tmp_path / "own", tmp_path / "elsewhere"
    first = drill(own, **everywhere()).exited(0)
    shutil.copytree(first.folder, other / "first")
    shutil.rmtree(own)
    again = meshdrill(other, "run", "first/experiment.yaml", "--baseline", "first").exited(0)
    assert again.values == [
        check["value"] for check in json.loads((other / "first/result.json").read_text())["checks"]
    ]
    compared = meshdrill(other, "compare", "first", str(again.folder)).exited(0)
    assert "Redacted values are not compared" in compared.output
    assert leaks(other, first.output, again.output, compared.output) == []


@pytest.mark.slow
def test_own_code_is_replayed_with_its_real_environment_and_its_log_is_kept_without_it(tmp_path):
    restart = {"type": "restart", "at": "0.5s", "pod": "api-1"}
    first = drill(tmp_path / "own", services={"api": marked.own_api()}, actions=[restart]).exited(0)
    (log,) = first.folder.glob("evidence/*/application.log")
    assert log.read_text().startswith("[secret]\n")
    again = meshdrill(tmp_path, "run", str(first.folder / "experiment.yaml")).exited(0)
    assert leaks(first.folder, again.folder, first.output, again.output) == []


@pytest.mark.slow
def test_a_prefix_that_nearly_matches_is_reported_at_its_line_without_its_query(tmp_path):
    services = {"api": {"routes": {f"/chekout?key={secret('k')}": {"latency": "1ms"}}}}
    load = {"rate": "20/s", "requests": [{"path": f"/checkout?key={secret('k')}"}]}
    ran = drill(tmp_path, services=services, load=load).exited(3)
    assert re.search(r"drill.yaml:\d+: the prefix /chekout\?key=\[redacted-\d\]", ran.result["reasons"][0])
    assert leaks(ran.folder, ran.output) == []


def test_a_check_that_names_a_locustfiles_request_by_its_query_gets_it_back(tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "users.py").touch()
    expect = [
        {"signal": "requests", "request": f"{how}/a?key={secret(how[:1])}", "at_least": 1}
        for how in ("", "GET ")
    ]
    found, folder = saved(tmp_path, load={"locustfile": "users.py"}, expect=expect)
    assert leaks(folder) == []
    assert planned(folder / "experiment.yaml").plan.manifest.criteria == found.plan.manifest.criteria


def test_a_policy_that_is_applied_during_a_game_day_is_kept_out_of_logs(tmp_path):
    plan = planned(tmp_path / write_experiment(tmp_path)).plan
    with Recorder(tmp_path, plan.manifest) as recorder:
        recorder.hide_values_of(marked.applied())
        assert recorder.without_secrets(f"got {secret('applied')}") == "got [secret]"


def test_the_token_for_prometheus_is_kept_out_of_events(tmp_path, monkeypatch):
    monkeypatch.setenv("TOKEN", f"Bearer {secret('p')}")
    prometheus = {"url": "http://127.0.0.1:9090", "headers_from_env": {"Authorization": "TOKEN"}}
    plan = planned(tmp_path / write_experiment(tmp_path, target={"prometheus": prometheus})).plan
    assert scrubber_of(plan)(f"401: bad token {secret('p')}") == "401: bad token [secret]"


def test_a_log_keeps_the_ordinary_words_of_a_script_in_a_command(tmp_path):
    script = f'key = "opensesame"\nprint("started", key, "{secret("s")}")'
    services = {"api": {"command": ["python", "-c", script]}}
    scrub = scrubber_of(planned(tmp_path / write_experiment(tmp_path, services=services)).plan)
    assert scrub(f"started opensesame {secret('s')}") == "started [secret] [secret]"
