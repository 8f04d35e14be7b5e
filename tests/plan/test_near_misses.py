import pytest

from chaos.plan.game_day import as_game_day
from chaos.plan.planner import make_control_plan, make_plan
from chaos.plan.requirements import RunEnvironment
from chaos.spec import yaml12
from chaos.spec.errors import InputError
from tests.drilling import virtual_service, write_experiment

OWN = virtual_service("api", timeout="1s")
ELSEWHERE = OWN | {"metadata": {"name": "api", "namespace": "prod"}}


def planned(folder, **keys):
    (folder / "prod.yaml").write_text(yaml12.dump(ELSEWHERE))
    return make_plan(folder / write_experiment(folder, policies=[OWN], **keys))


def test_an_applied_file_is_not_excused_by_the_policy_that_it_was_meant_to_replace(tmp_path):
    plan = planned(tmp_path, actions=[{"type": "apply", "at": "1s", "file": "prod.yaml"}])
    [slip] = plan.manifest.slips
    assert ("prod.yaml:" in slip.where, slip.hops) == (True, [("edge", "api")])
    assert as_game_day(plan, 60).manifest.slips == []


def test_a_control_has_the_slips_of_its_own_policies(tmp_path):
    plan = planned(tmp_path, control={"policies": ["prod.yaml"]})
    control = make_control_plan(tmp_path / "drill.yaml", (), None, plan)
    assert (len(plan.manifest.slips), len(control.manifest.slips)) == (0, 1)


@pytest.mark.parametrize(
    ("routes", "said"),
    [(["/api/.*"], "not a regular expression"), (["/{a}", "/:b"], "the same paths as /{a}")],
)
def test_a_prefix_that_would_not_match_as_it_looks_is_refused(tmp_path, routes, said):
    file = write_experiment(tmp_path, services={"api": {"routes": {each: {} for each in routes}}})
    with pytest.raises(InputError, match=r"drill\.yaml:\d+") as refusal:
        make_plan(tmp_path / file, (), RunEnvironment("local", (), None))
    assert said in str(refusal.value)
