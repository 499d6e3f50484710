"""A GM's own track: `Gap: acrobatics 15 / Gutter: climb 10; -; Crowd: bluff 15 / stealth 20`."""

import re

from bot.inputs import names
from bot.inputs.bonuses import find_check
from bot.inputs.quantities import normalise
from bot.locales.words import tidy
from rules import InputError, Obstacle, Target
from rules.chases.track import OBSTACLE_CHECKS, Track, TrackCard
from rules.core import limits
from rules.core.errors import require_range

_CLEAR = {"-", "–", "—", "ー", "clear"}
_CHECK_AND_DC = re.compile(r"(?P<what>.*?)(?<![-+0-9.])(?P<dc>[0-9]{1,9})\)?")
_DC_FIRST = re.compile(r"(?:dc|難易度|难度) ?([0-9]+) ?([^:0-9]+)$", re.IGNORECASE)
_DC_WORD = re.compile(r"(?:dc|難易度|难度)$", re.IGNORECASE)
_OR = re.compile(r"[,、]? ?(?:\bor\b|または|又は|或者?)|(?<=[0-9)]) ?[,、]", re.IGNORECASE)


def _holds_an_obstacle(name: str) -> bool:
    """Then a separator is missing, and what passes for a name is a check and its DC."""
    pieces = re.findall(r"([^0-9]+)[0-9]+", name)
    return any(_name_and_check(_DC_WORD.sub("", piece.strip())) for piece in pieces)


def _name_and_check(what: str) -> tuple[str, Target] | None:
    """The name ends at a colon, or without one at a space or bracket. A skill may hold these."""
    name_end = ":" if ":" in what else "[ (〈【]"
    cuts = [0, *(found.start() for found in re.finditer(name_end, what))]
    for cut in cuts:
        check = what[cut:]
        if len(check) <= limits.NAME_LENGTH and (term := find_check(check, OBSTACLE_CHECKS)):
            return what[:cut].strip(), Target(term.key)
    return None


def _read_obstacle(text: str, usual_name: str = "") -> Obstacle:
    with_dc_last = _DC_FIRST.sub(r"\2 \1", text)
    found = _CHECK_AND_DC.fullmatch(with_dc_last)
    what = _DC_WORD.sub("", found["what"].strip()) if found else ""
    skill = what.rpartition(":")[2].strip()
    if not found or not skill:
        raise InputError("not-an-obstacle", text=text)
    dc = int(found["dc"])
    require_range(None, dc, 1, limits.BONUS)
    named = _name_and_check(what)
    if not named:
        near = names.near_misses(skill, "target", "ability", among=OBSTACLE_CHECKS)
        raise InputError("obstacle-skill", text=text, skill=skill, suggestions=near)
    name, check = named
    if len(name) > limits.NAME_LENGTH:
        raise InputError("too-long", limit=limits.NAME_LENGTH)
    return Obstacle(check=check, dc=dc, name=name or usual_name)


def _read_card(text: str) -> TrackCard:
    if text.lower() in _CLEAR or names.is_called(text, "word", "none"):
        return ()
    pieces = text.split("/") if "/" in text else _OR.split(text)
    halves = [piece.strip() for piece in pieces]
    if len(halves) != 2 or not all(halves):
        raise InputError("card-needs-two", text=text)
    first = _read_obstacle(halves[0])
    second = _read_obstacle(halves[1], first.name)
    if _holds_an_obstacle(first.name) or _holds_an_obstacle(second.name):
        raise InputError("card-needs-two", text=text)
    return first, second


def read_track(text: str) -> Track:
    """The cards as typed, and then the finish. A second obstacle may share the first's name."""
    cards = [card.strip() for card in tidy(normalise(text)).split(";") if card.strip()]
    if not cards:
        raise InputError("empty")
    if len(cards) >= limits.CHASE_CARDS:
        raise InputError("too-many-cards", limit=limits.CHASE_CARDS - 1)
    return (*map(_read_card, cards), ())
