"""All that `interface.txt` lists has been released, so it may be added to but never taken away."""

import doctest

import pytest

from tests.released.interface import PIN, bot_lines, broken
from tests.released.pin import add_lines
from tests.released.rules_api import EXAMPLES, offered_lines


async def test_nothing_released_has_gone():
    current = [*await bot_lines(), *offered_lines()]
    assert broken(PIN.read_text(encoding="utf-8").splitlines(), current) == []


def test_the_released_examples_still_run():
    result = doctest.testfile(
        str(EXAMPLES), module_relative=False, encoding="utf-8", optionflags=doctest.ELLIPSIS
    )
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize(
    ("released", "current", "breaks"),
    [
        ("button apply", "button accept", True),
        ("/move needs ['speed']", "/move needs ['speed', 'race']", True),
        ("/move needs ['speed']", "/walk needs ['speed']", True),
        ("/move needs ['speed']", "/move needs []", False),
        ("/load legs accepts 0 to 100", "/load legs accepts 1 to 100", True),
        ("/load legs accepts 0 to 100", "/load legs accepts 0 to 200", False),
    ],
)
def test_what_counts_as_a_break(released, current, breaks):
    assert bool(broken([released], [current])) == breaks


def test_pinning_adds_and_never_takes_away(tmp_path):
    pin = tmp_path / "interface.txt"
    pin.write_text("gone\nkept\n")
    assert add_lines(pin, ["new", "kept"]) == 1
    assert pin.read_text() == "gone\nkept\nnew\n"
