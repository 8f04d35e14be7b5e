import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaos.load.workers.clock import ClockReading, most_exact

DELAYS = st.floats(0, 2)
OFFSETS = st.floats(-1e7, 1e7)
ROUNDING = 1e-6


def reading(offset, there, back, at=5000.0):
    """Of a worker whose clock is `offset` ahead."""
    return ClockReading(at, at + there - offset, at + there + back)


@given(OFFSETS, st.lists(st.tuples(DELAYS, DELAYS), min_size=1, max_size=20))
def test_the_offset_is_right_to_half_the_shortest_round_trip(offset, trips):
    best = most_exact(reading(offset, *trip) for trip in trips)
    assert abs(best.offset - offset) <= min(map(sum, trips)) / 2 + ROUNDING


@given(OFFSETS, DELAYS, DELAYS)
def test_no_delay_is_taken_for_drift(offset, there, back):
    assert reading(offset, there, back).drift_from(offset) <= ROUNDING


@pytest.mark.parametrize("drift", [0.08, -0.08])
def test_drift_shows_as_far_as_the_round_trip_cannot_explain_it(drift):
    assert reading(100 + drift, 0.01, 0.01).drift_from(100) == pytest.approx(0.07)
