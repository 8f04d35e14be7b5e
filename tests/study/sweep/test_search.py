"""The search and its conclusion, against verdicts that a function gives."""

import math
import random
from decimal import Decimal
from itertools import cycle, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaos.study.sweep.experiment import Axis
from chaos.study.sweep.results import SweepConclusion
from chaos.study.sweep.search import Bisection, LogScale, ValueList, points_of, runs_left

FINE, WHOLE = Decimal("0.001"), Decimal(1)


class Searched:
    def __init__(self, values, verdict_at, *, step=FINE, width=0.1, jobs=1):
        axis = Axis.from_option(f"x={values}")
        scale = LogScale(step, math.log1p(width))
        self.search = Bisection(*axis.values, scale) if axis.is_range else ValueList(axis.values)
        self.tried, self.rounds = [], 0
        while batch := self.search.next(self.tried, jobs):
            self.tried += [(value, verdict_at(value)) for value in batch]
            self.rounds += 1
            assert len(self.tried) < 3000
        self.values = [value for value, _ in self.tried]
        self.conclusion = SweepConclusion(axis, self.search, points_of(self.tried))
        self.words = " ".join([self.conclusion.headline, *self.conclusion.remarks])

    def verdicts(self, value):
        return [verdict for each, verdict in self.tried if each == value]


def stretches(*parts):
    """Verdicts, with the highest value of each between them."""
    return lambda value: next(
        verdict for verdict, top in zip(parts[::2], (*parts[1::2], math.inf), strict=True) if value <= top
    )


def except_at(value, verdicts, otherwise):
    turns = iter(verdicts)
    return lambda tried: next(turns, otherwise(tried)) if tried == value else otherwise(tried)


@st.composite
def ranges(draw, lowest=1):
    low = draw(st.integers(lowest, 5000))
    high = low + draw(st.integers(1, 10 ** draw(st.integers(1, 6))))
    return low, high, low + (high - low) * draw(st.floats(0, 0.999)) ** 3


@pytest.mark.parametrize("values", ["20/s..400/s", "10/s..1000/s", "50/s..200/s", "5/s..2000/s"])
def test_a_knee_anywhere_near_100_is_bracketed_and_confirmed_in_ten_runs(values):
    for knee in range(900, 1100):
        found = Searched(values, stretches("pass", Decimal(knee) / 10, "fail"))
        last_pass, first_fail = found.conclusion.limit
        assert last_pass * 10 <= knee < first_fail * 10 <= 11 * last_pass
        assert len(found.tried) <= 10 and found.conclusion.is_confirmed


@given(ranges(), st.booleans(), st.sampled_from([0.01, 0.1, 0.5]), st.integers(1, 8))
def test_a_flip_in_either_direction_is_bracketed_in_the_fewest_rounds(span, is_rising, width, jobs):
    low, high, flip = span
    below, above = ("pass", "fail") if is_rising else ("fail", "pass")
    found = Searched(f"{low}..{high}", stretches(below, flip, above), step=FINE**3, width=width, jobs=jobs)
    last_pass, first_fail = found.conclusion.limit
    bottom, top = (last_pass, first_fail) if is_rising else (first_fail, last_pass)
    assert bottom <= flip < top and top / bottom <= 1 + width + 1e-9
    assert (found.verdicts(last_pass), found.verdicts(first_fail)) == (["pass"] * 2, ["fail"] * 2)
    assert found.conclusion.outcome == "flips"
    pieces = math.log(high / low) / math.log1p(width)
    # One round for the ends, and one to confirm.
    assert found.rounds <= 2 + max(0, math.ceil(math.log(pieces, jobs + 1)))


@given(ranges(lowest=0), st.integers(1, 4))
def test_whole_numbers_stay_whole_and_end_within_the_width_or_side_by_side(span, jobs):
    low, high, flip = span
    found = Searched(f"{low}..{high}", stretches("fail", flip, "pass"), step=WHOLE, jobs=jobs)
    last_pass, first_fail = found.conclusion.limit
    assert all(value == int(value) and low <= value <= high for value in found.values)
    assert first_fail <= flip < last_pass <= max(first_fail + 1, first_fail * Decimal("1.1"))


@pytest.mark.parametrize("flip", [0.0002, 0.013, 0.9])
def test_a_range_from_zero_is_bracketed_as_closely_as_any(flip):
    last_pass, first_fail = Searched(
        "0%..100%", stretches("pass", flip, "fail"), step=FINE**2
    ).conclusion.limit
    assert last_pass <= flip < first_fail <= last_pass * Decimal("1.1")


@given(st.floats(0.05, 3), st.integers(1, 4))
def test_a_window_an_eighth_of_the_range_wide_is_found_and_both_its_edges_bracketed(start, jobs):
    # An eighth of 10 ms to 10 s is a factor of 2.4, and the values tried are rounded.
    end = start * 3.2
    found = Searched("10ms..10s", stretches("fail", start, "pass", end, "fail"), step=FINE**2, jobs=jobs)
    assert (found.conclusion.outcome, found.conclusion.verdict) == ("window", "pass")
    for bracket, edge in zip(found.conclusion.brackets, (start, end), strict=True):
        assert bracket.low.value <= edge < bracket.high.value <= bracket.low.value * Decimal("1.1")
        assert bracket.is_confirmed
    assert "not monotonic" in found.words and len(found.tried) <= 25


@pytest.mark.parametrize(
    ("verdict", "between", "limit"), [("pass", 3, (1000, None)), ("fail", 7, (None, 10))]
)
def test_the_same_verdict_throughout_is_said_after_a_look_between_the_ends(verdict, between, limit):
    found = Searched("10..1000", lambda _: verdict)
    assert (found.conclusion.outcome, found.conclusion.verdict) == (f"all_{verdict}", verdict)
    assert f"the same at both ends, and at {between} values tried between them" in found.words
    assert found.conclusion.limit == limit and not found.conclusion.is_confirmed


def test_a_fail_between_two_passes_is_not_monotonic_and_names_no_limit():
    found = Searched("10..1000", stretches("pass", 70, "fail", 200, "pass"))
    assert (found.conclusion.outcome, found.conclusion.verdict) == ("not_monotonic", "inconclusive")
    assert found.conclusion.limit == (None, None) and len(found.conclusion.brackets) == 2


def test_a_run_that_is_inconclusive_once_is_repeated_and_changes_nothing():
    knee = stretches("pass", 150, "fail")
    calm = Searched("10..1000", knee)
    for value in set(calm.values):
        found = Searched("10..1000", except_at(value, ["inconclusive"], knee))
        assert (found.conclusion.outcome, found.conclusion.limit) == ("flips", calm.conclusion.limit)
        assert len(found.tried) == len(calm.tried) + 1


def test_a_flip_is_found_below_an_end_that_is_too_much_for_the_machine():
    found = Searched("10..100000", stretches("pass", 100, "fail", 600, "inconclusive"))
    last_pass, first_fail = found.conclusion.limit
    assert found.conclusion.outcome == "flips" and last_pass <= 100 < first_fail
    assert "is inconclusive from 1000 to 100000" in found.words


def test_passes_between_an_unhealthy_baseline_and_a_fail_are_bounded_on_both_sides():
    found = Searched("10..10000", stretches("inconclusive", 50, "pass", 200, "fail"))
    passes = [value for value, verdict in found.tried if verdict == "pass"]
    assert found.conclusion.outcome == "flips" and min(passes) <= 55 and max(passes) >= 200 / 1.1


@pytest.mark.parametrize(
    "parts",
    [
        ("inconclusive",),
        ("pass", 100, "inconclusive"),
        ("inconclusive", 100, "fail"),
        ("pass", 80, "inconclusive", 120, "fail"),
    ],
)
def test_inconclusive_values_stand_in_for_neither_a_pass_nor_a_fail(parts):
    found = Searched("10..1000", verdict_at := stretches(*parts))
    assert found.conclusion.verdict == "inconclusive" and "is inconclusive" in found.words
    for value, verdict in zip(found.conclusion.limit, ("pass", "fail"), strict=True):
        assert verdict_at(value) == verdict if verdict in parts else value is None


def test_with_no_fail_the_last_pass_is_the_one_beside_the_inconclusive_values():
    assert Searched("1..8", stretches("inconclusive", 2, "pass"), step=WHOLE).conclusion.limit == (3, None)
    assert Searched("1..8", stretches("pass", 2, "inconclusive"), step=WHOLE).conclusion.limit == (2, None)


def test_an_end_that_cannot_be_confirmed_leaves_the_sweep_inconclusive():
    verdicts = except_at(3, ["pass", "inconclusive", "inconclusive"], stretches("fail", 2, "pass"))
    found = Searched("1..8", verdicts, step=WHOLE)
    assert (found.conclusion.outcome, found.conclusion.limit) == ("inconclusive", (3, 2))
    assert "3 is not confirmed" in found.words


def test_a_lucky_pass_is_caught_by_its_confirmation_and_never_becomes_the_limit():
    knee = stretches("pass", 60, "fail")
    found = Searched("10..1000", except_at(100, ["pass"], knee))
    assert found.verdicts(100) == ["pass", "fail"]
    assert found.conclusion.limit[0] <= 60 and found.conclusion.is_confirmed
    assert "not repeatable at 100" in found.words


def test_a_value_right_on_the_edge_is_put_inside_a_narrow_bracket():
    found = Searched("10..1000", except_at(100, cycle(["pass", "fail"]), stretches("pass", 100, "fail")))
    last_pass, first_fail = found.conclusion.limit
    assert found.conclusion.outcome == "flips" and last_pass < 100 < first_fail <= last_pass * Decimal("1.1")


@given(ranges(lowest=0), st.integers(), st.floats(0, 0.5), st.sampled_from([FINE, WHOLE]), st.integers(1, 4))
def test_whatever_the_verdicts_it_ends_and_claims_only_what_was_seen(span, seed, noise, step, jobs):
    (low, high, flip), dice = span, random.Random(seed)
    knee = stretches("pass", flip, "fail")

    def verdict_at(value):
        return dice.choice(["pass", "fail", "inconclusive"]) if dice.random() < noise else knee(value)

    found = Searched(f"{low}..{high}", verdict_at, step=step, jobs=jobs)
    assert all(low <= value <= high and found.values.count(value) <= 3 for value in found.values)
    for value, verdict in zip(found.conclusion.limit, ("pass", "fail"), strict=True):
        assert value is None or set(found.verdicts(value)) - {"inconclusive"} == {verdict}
    if found.conclusion.verdict == "pass":
        passes = [point.value for point in found.conclusion.points if point.verdict == "pass"]
        assert all(verdict != "fail" for value, verdict in found.tried if passes[0] <= value <= passes[-1])
    if found.conclusion.outcome == "flips":
        bottom, top = sorted(found.conclusion.limit)
        assert top - bottom <= max(step, bottom * Decimal("0.1000001"))
        assert found.verdicts(found.conclusion.limit[0]).count("pass") == 2
        assert found.verdicts(found.conclusion.limit[1]).count("fail") == 2


@given(ranges(), st.integers(1, 8))
def test_cuts_lie_strictly_inside_and_in_order(span, most):
    low, high = map(Decimal, span[:2])
    if not (scale := LogScale(WHOLE, math.log1p(0.1))).is_narrow(low, high):
        cuts = scale.cuts(low, high, most)
        assert 1 <= len(cuts) <= most and all(a < b for a, b in pairwise([low, *cuts, high]))


@pytest.mark.parametrize(
    ("parts", "outcome"),
    [
        (("pass", 20, "fail"), "flips"),
        (("fail", 10, "pass", 30, "fail"), "window"),
        (("pass", 10, "fail", 20, "pass", 30, "fail"), "not_monotonic"),
        (("pass", 20, "fail", 30, "inconclusive"), "inconclusive"),
    ],
)
def test_a_list_runs_each_value_once(parts, outcome):
    found = Searched("40,10,30,20", stretches(*parts))
    assert (found.values, found.conclusion.outcome) == ([10, 20, 30, 40], outcome)
    assert not found.conclusion.is_confirmed


def test_the_forecast_of_a_plain_bisection_is_right_from_the_start():
    found = Searched("10..1000", stretches("pass", 100, "fail"))
    assert [runs_left(found.search, found.tried[:n], 1, 40) for n in (0, 2, 8, 10)] == [10, 8, 2, 0]
