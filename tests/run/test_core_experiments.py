import pytest

from tests.drilling import meshdrill

pytestmark = pytest.mark.slow

QUICK = ("bad-pod", "error-burst")
SLOW = ("latency-spike", "slow-pod", "zone-outage")


ON_DOCKER = pytest.param("docker", marks=pytest.mark.needs("docker"))


@pytest.fixture(params=["local", ON_DOCKER])
def runtime(request):
    return request.param


def with_control(tmp_path, name, runtime):
    result = meshdrill(tmp_path, "run", name, "--control", "--runtime", runtime).exited(0).result
    assert (result["verdict"], result["control"]["result"]["verdict"]) == ("pass", "fail")
    return [
        {check["name"]: check["value"] for check in each["checks"]}
        for each in (result, result["control"]["result"])
    ]


@pytest.mark.parametrize("name", QUICK)
def test_it_passes_and_its_control_fails(tmp_path, name, runtime):
    with_control(tmp_path, name, runtime)


# `make drills` runs them on plain processes.
@pytest.mark.needs("docker")
@pytest.mark.parametrize("name", SLOW)
def test_it_does_so_on_docker_too(tmp_path, name):
    with_control(tmp_path, name, "docker")


def test_in_pool_overflow_each_failure_is_an_overflow(tmp_path, runtime):
    defended, _ = with_control(tmp_path, "pool-overflow", runtime)
    assert defended["failures"] == defended["overflows(checkout)"]


def test_an_undefended_avalanche_goes_on_long_after_its_cause(tmp_path, runtime):
    _, control = with_control(tmp_path, "avalanche", runtime)
    assert control["up at the end"] < 0.2


@pytest.mark.parametrize(("tier", "code"), [("strict", 0), ("lenient", 1), ("off", 1)])
def test_only_the_strict_tier_hides_a_bad_pod_from_users(tmp_path, tier, code):
    (tmp_path / "e.yaml").write_text(
        f"""
        target: shop
        policies: [{tier}.yaml]
        duration: 5s
        faults: [{{type: errors, at: 2s, duration: 2s, service: catalog, pods: 1}}]
        expect: [{{signal: failures, at_most: 0}}]
        """
    )
    meshdrill(tmp_path, "run", "e.yaml", "--require-coverage").exited(code)
