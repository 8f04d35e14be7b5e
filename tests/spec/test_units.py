import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaos.spec.units import DURATION, NUMBER, RATE, SHARE


@pytest.mark.parametrize(
    ("unit", "written", "value"),
    [
        (DURATION, "250ms", 0.25),
        (DURATION, "1m30s", 90),
        (DURATION, "0.5 s", 0.5),
        (DURATION, "30d", 2_592_000),
        (SHARE, "99.9%", 0.999),
        (RATE, "2.5/s", 2.5),
        (NUMBER, 4, 4),
    ],
)
def test_values_are_read_in_base_units(unit, written, value):
    assert unit.parse(written) == value


@pytest.mark.parametrize(("unit", "spelling"), [(DURATION, "3s or 3ms"), (SHARE, "3%"), (RATE, "3/s")])
def test_a_bare_number_is_refused_with_the_spelling_to_use(unit, spelling):
    with pytest.raises(ValueError, match=f"needs a unit: write {spelling}"):
        unit.parse(3)


@pytest.mark.parametrize("unit", [DURATION, SHARE, RATE, NUMBER])
@pytest.mark.parametrize(
    "written", [True, None, "", "3", "-1s", "1,5s", "99,9%", "5/m", "1s\n", float("nan"), [1]]
)
def test_anything_else_is_refused(unit, written):
    with pytest.raises(ValueError, match="is not a"):
        unit.parse(written)


@given(st.sampled_from([DURATION, SHARE, RATE]), st.integers(0, 10**12))
def test_what_is_spelt_reads_back_the_same(unit, millionths):
    assert unit.parse(unit.spell(millionths / 1e6)) == millionths / 1e6


@given(st.sampled_from([DURATION, SHARE, RATE, NUMBER]), st.text("0123456789.smhd%/ -", max_size=12))
def test_any_text_is_a_value_or_a_clear_refusal(unit, text):
    try:
        assert unit.parse(text) >= 0
    except ValueError as error:
        assert "write" in str(error)


@pytest.mark.parametrize(
    ("share", "shown"), [(0.99996, "99.996%"), (1, "100%"), (0.5, "50%"), (0.00004, "0.004%")]
)
def test_a_share_is_never_rounded_to_all_or_none(share, shown):
    assert SHARE.show(share) == shown
