from math import nan

import pytest

from wordpaths.stats.verdicts import AGREES, DIFFERS, UNDECIDED, Positive, alike, all_of


@pytest.mark.parametrize(
    ("interval", "on_a_difference", "on_likeness"),
    [
        ((0.2, 0.5), AGREES, DIFFERS),
        ((0.05, 0.5), AGREES, UNDECIDED),
        ((-0.05, 0.05), DIFFERS, AGREES),
        ((-0.5, -0.2), DIFFERS, DIFFERS),
        ((-3, 3), UNDECIDED, UNDECIDED),
        ((nan, nan), UNDECIDED, UNDECIDED),
    ],
)
def test_a_verdict_follows_the_interval_and_the_margin(interval, on_a_difference, on_likeness):
    assert Positive(0.1).verdict(*interval) == on_a_difference
    assert alike(0.1).verdict(*interval) == on_likeness


def test_every_part_must_hold():
    assert all_of([AGREES, AGREES]) == AGREES
    assert all_of([AGREES, UNDECIDED]) == all_of([]) == UNDECIDED
    assert all_of([AGREES, UNDECIDED, DIFFERS]) == DIFFERS
