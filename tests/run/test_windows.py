"""On real Envoy, a window counts what its requests caused. Each figure follows from the policy and the schedule."""

import pytest

from tests.drilling import drill, measuring, virtual_service


def in_each_window(signal, **keys):
    return [{"signal": signal, "during": during, **keys} for during in ("baseline", "fault", "recovery")]


@pytest.mark.smoke
@pytest.mark.parametrize(
    "runtime", ["local", pytest.param("docker", marks=[pytest.mark.slow, pytest.mark.needs("docker")])]
)
def test_timeouts_and_retries_that_come_after_a_fault_count_in_it(tmp_path, runtime):
    # Ten requests meet the fault. Each one's first try times out after it, and the second is answered.
    ran = drill(
        tmp_path,
        *("--runtime", runtime),
        services={"web": {"calls": ["api"]}, "api": {}},
        policies=[
            virtual_service("api", retries={"attempts": 3, "perTryTimeout": "1200ms", "retryOn": "5xx"})
        ],
        duration="3s",
        load={"rate": "10/s"},
        faults=[{"type": "latency", "at": "1s", "duration": "1s", "service": "api", "delay": "5s"}],
        expect=measuring(
            *(
                each
                for signal in ("timeouts", "amplification", "arrivals")
                for each in in_each_window(signal, service="api")
            )
        ),
    )
    assert ran.values == [0, 10, 0, 1, 2, 1, 10, 10, 10]


@pytest.mark.slow
def test_five_retries_of_a_failing_service_are_an_amplification_of_six(tmp_path):
    ran = drill(
        tmp_path,
        services={"web": {"calls": ["api"]}, "api": {}},
        policies=[virtual_service("api", retries={"attempts": 5, "retryOn": "5xx"})],
        duration="2s",
        faults=[{"type": "errors", "at": "500ms", "service": "api"}],
        expect=measuring(
            {"signal": "amplification", "service": "api", "during": {"from": "600ms", "to": "1s"}}
        ),
    )
    assert ran.values == [6]


@pytest.mark.slow
def test_a_locustfiles_timeouts_count_in_the_window_of_their_requests(tmp_path):
    (tmp_path / "users.py").write_text(
        "from locust import HttpUser, constant, task\n"
        "class Shopper(HttpUser):\n"
        "    wait_time = constant(0.1)\n"
        "    @task\n"
        "    def browse(self):\n"
        "        self.client.get('/')\n"
    )
    ran = drill(
        tmp_path,
        services={"web": {"calls": [{"service": "api", "timeout": "1500ms", "fallback": True}]}, "api": {}},
        duration="3s",
        load={"locustfile": "users.py", "users": 3},
        faults=[{"type": "latency", "at": "1s", "duration": "500ms", "service": "api", "delay": "5s"}],
        expect=measuring(*in_each_window("fallbacks")),
    )
    assert ran.values == [0, 3, 0]
