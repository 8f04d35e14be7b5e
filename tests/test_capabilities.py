import inspect

import pytest

from chaos.capabilities import DOCKER, LOCAL, RUNTIMES, capabilities_of
from chaos.runtime.launch import runtime_class
from chaos.spec.target import Target

OWN = Target.model_validate({"services": {"api": {}}})
URL = "http://localhost"


@pytest.mark.parametrize("name", RUNTIMES)
def test_every_runtime_in_the_table_implements_the_whole_interface(name):
    assert not inspect.isabstract(runtime_class(RUNTIMES[name]))


def test_the_option_chooses_the_runtime_of_a_target_that_lists_its_services():
    assert [capabilities_of(OWN), capabilities_of(OWN, "docker")] == [LOCAL, DOCKER]
    assert [LOCAL.option, DOCKER.option] == [[], ["--runtime", "docker"]]


@pytest.mark.parametrize("option", RUNTIMES)
@pytest.mark.parametrize("sidecars", [{}, {"web": URL}])
def test_an_attached_target_is_attached_whatever_the_option_says(option, sidecars):
    found = capabilities_of(Target.model_validate({"attach": {"url": URL, "envoy_admin": sidecars}}), option)
    assert (found.name, found.owns_mesh, found.option) == ("attached", False, [])
    assert found.has_envoy_stats == bool(sidecars)
