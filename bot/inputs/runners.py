"""What a runner may add in an obstacle chase: `Thief +3 acrobatics +9`, `Imp +3 fly 50ft`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from bot.inputs import names
from bot.inputs.bonuses import read_totals
from bot.inputs.creatures import Entry
from bot.inputs.quantities import LENGTH, normalise
from rules import InputError, Target
from rules.core import limits
from rules.core.errors import require_range
from rules.creatures.checks import CHECKS

# Before a total, these are no part of the name.
_JOINER = r"\b(?:and|with)\b|[-&・]|(?<=[0-9])[と和与]"
_FLAT_BONUS = re.compile(r"[-+]? ?[0-9]{1,9}")


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    unit = rf" ?(?:{names.pattern_of('unit', *LENGTH)}|')(?![a-z])"
    flight = rf"(?<![a-z])(?:{names.pattern_of('target', 'fly', 'fly-speed')})(?= ?[0-9.]+{unit})"
    check = names.pattern_of("target", *CHECKS)
    total = rf"〈?(?<![a-z])(?:{check})[〉 :]*[-+]? ?[0-9]{{1,4}}(?![0-9.]|{unit})"
    return tuple(re.compile(pattern, re.IGNORECASE) for pattern in (flight, total))


def _cut(pattern: re.Pattern[str], text: str) -> tuple[str, list[str]]:
    """Found in the simplified script, and cut from the text as it was typed."""
    pieces = list(pattern.finditer(names.simplified(text)))
    for found in reversed(pieces):
        text = f"{text[: found.start()]} {text[found.end() :]}"
    return " ".join(text.split()), [found[0] for found in pieces]


def read_check_totals(text: str) -> dict[Target, int]:
    """Such as `climb +6, stealth +2`."""
    totals = {check: total for check, total in read_totals(text).items() if total is not None}
    if not totals:
        raise InputError("not-a-bonus", text=text)
    return totals


class _Piece(NamedTuple):
    """An entry of a list, parted into the creature and what was added to it."""

    creature: str
    totals: list[str]
    flies: bool
    has_additions: bool


def _parted(text: str) -> _Piece:
    flight, total = _patterns()
    rest, flights = _cut(flight, normalise(text))
    joiner = re.compile(f"(?:{_JOINER}) ?(?={total.pattern})", re.IGNORECASE)
    rest, totals = _cut(total, _cut(joiner, rest)[0])
    return _Piece(rest, totals, flies=bool(flights), has_additions=bool(flights or totals))


def _with_totals(entry: Entry, typed_totals: Sequence[str]) -> Entry:
    """They are read together with those that it has, as if all were typed in one list."""
    stated = [*typed_totals, *(f"{check} {amount:+}" for check, amount in entry.totals)]
    totals = read_check_totals(",".join(stated)) if stated else {}
    return replace(entry, totals=tuple(totals.items()))


def with_skills(
    pieces: Sequence[str], read_one: Callable[[str], Entry], is_saved: Callable[[str], bool]
) -> list[Entry]:
    """The entries of a list, each with its totals and flight. Totals may run on past a comma."""
    entries: list[Entry] = []
    for text in pieces:
        piece = _parted(text)
        belongs_to_nobody = not piece.creature and not entries
        if is_saved(text) or not piece.has_additions or belongs_to_nobody:
            entries.append(read_one(text))
        elif piece.creature:
            entry = replace(read_one(piece.creature), text=text, flying=piece.flies)
            entries.append(_with_totals(entry, piece.totals))
        elif entries[-1].totals:
            entries[-1] = _with_totals(entries[-1], piece.totals)
        else:
            raise InputError("bonus-or-creature", text=text, name=entries[-1].text)
    return entries


def read_flat_bonus(text: str) -> int | None:
    """A bare number such as `+2`, or None if it is anything else."""
    typed = normalise(text)
    if not _FLAT_BONUS.fullmatch(typed):
        return None
    bonus = int(typed.replace(" ", ""))
    require_range(None, bonus, -limits.BONUS, limits.BONUS)
    return bonus
