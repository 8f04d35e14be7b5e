import re

import pytest

from chaos.envoy.stats import stats_filter
from chaos.recording import series

ENVOY_STATS = [
    value
    for name, value in vars(series).items()
    if name.isupper()
    and isinstance(value, str)
    and value not in (series.SWEEP, series.RUNNER, series.ENVOY_RELEASE)
]


@pytest.mark.parametrize("stat", ENVOY_STATS)
def test_every_envoy_stat_that_is_read_back_is_also_sampled(stat):
    """One that was not sampled would read as zero."""
    prefix = "cluster.outbound|80||api."
    if stat.startswith(("rq_", "cx_")):
        prefix += "endpoint.10.0.0.1_80."
    elif stat.endswith("_injected"):
        prefix = "http.inbound_80.fault."
    assert re.search(stats_filter([], connections=True), prefix + stat)
