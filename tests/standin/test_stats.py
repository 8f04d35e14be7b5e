"""A stand-in keeps, for each count, the user request that caused it."""

import json

import pytest

from chaos.standin.messages import RequestLabels
from chaos.standin.stats import CounterGroup, Stats


def kept(stats, counts):
    counters = CounterGroup(stats, "api")
    for _ in range(counts):
        counters.count("arrived", RequestLabels(due="1.5"))
    return sum(len(increments) for _, increments in json.loads(stats.take_increments()))


@pytest.mark.parametrize(("counts", "expected"), [(3, 3), (10_001, 10_000)])
def test_increments_from_before_the_runner_first_asks_are_kept_up_to_a_limit(counts, expected):
    assert kept(Stats(), counts) == expected


def test_there_is_no_limit_once_the_runner_has_asked():
    stats = Stats()
    stats.take_increments()
    assert kept(stats, 10_001) == 10_001
