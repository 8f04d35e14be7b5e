import pytest

from chaos.judge.check import Trigger
from chaos.judge.evaluate import first_triggered
from tests.recordings import RecordingBuilder


@pytest.mark.parametrize(
    ("tripwire", "now", "holds"),
    [
        # Every request fails from 0.5 s to 1 s.
        ({"signal": "availability", "over": "5s", "at_most": "80%"}, 1, True),
        ({"signal": "availability", "over": "5s", "at_most": "80%"}, 5, False),
        ({"signal": "failures", "at_least": 50}, 0.9, False),
        ({"signal": "failures", "at_least": 50}, 9, True),
        # 100 requests in the first second are no sign of too few in five.
        ({"signal": "requests", "over": "5s", "at_most": 200}, 1, False),
    ],
)
def test_a_tripwire_is_watched_from_the_start_on_what_has_happened_so_far(tripwire, now, holds):
    recording = RecordingBuilder().failing(0.5, 1).recording({})
    assert bool(first_triggered(recording, [Trigger.model_validate(tripwire)], None, now)) is holds
