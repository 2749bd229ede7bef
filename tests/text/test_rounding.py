import pytest

from companion.text.rounding import half_up, percent, rounded


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (5.25, "5.3"),
        (1.15, "1.2"),
        (5.25 - 1e-14, "5.3"),
        (5.249, "5.2"),
        (-5.25, "−5.3"),
        (-0.04, "0"),
        (10.0, "10"),
        (1e12, "1,000,000,000,000"),
    ],
)
def test_a_half_goes_up(value, shown):
    assert rounded(value) == shown


def test_so_it_does_in_whole_numbers():
    assert (percent(1 / 8), percent(29 / 200), str(half_up(1016.5))) == ("13%", "15%", "1017")
