import pytest

from chaos import bundle
from chaos.plan.planner import plan_drills
from chaos.run.folder import save_control, save_inputs

NAMES = sorted(name for name, path in bundle.runnable().items() if "\ncontrol:" in path.read_text())


def essence(plan):
    return plan.as_experiment([]), plan.policies.as_yaml(), plan.manifest.must_fail


@pytest.mark.parametrize("name", NAMES)
def test_a_saved_experiment_plans_the_same_drill_and_the_same_control(tmp_path, name):
    (drill,) = plan_drills([name], control=True)
    (tmp_path / "control").mkdir()
    save_inputs(tmp_path, drill.plan)
    save_inputs(tmp_path / "control", drill.control)
    save_control(tmp_path, drill.plan, drill.control)
    (again,) = plan_drills([str(tmp_path / "experiment.yaml")], control=True)
    assert list(map(essence, again.plans)) == list(map(essence, drill.plans))
