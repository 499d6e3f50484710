"""Claims to a sheet's other figures: its speeds, hit points, age and build, saves and skills."""

import re
from collections.abc import Iterator
from contextlib import suppress

from bot.formats.readers.text.claims import Claim, Found
from bot.formats.readers.text.labels import CHECK_KEYS, cut_at, has_word, word
from bot.formats.readers.text.outline import Outline, Statement
from bot.formats.readers.text.scores import total_in
from bot.formats.readers.text.sections import is_a_sentence
from bot.inputs import names
from bot.inputs.gear.tokens import has_a, outside_brackets, tokenise
from bot.inputs.quantities import LENGTH, read_speed
from rules import InputError, Load
from rules.core.units import FEET_PER_SQUARE
from rules.creatures.checks import CHECKS

_LENGTH = re.compile(rf"(?<![-+0-9])[0-9]{{1,4}}(?:\.[0-9])? ?(?:{word('unit', *LENGTH)})?")
_WAYS = word("target", "fly", "swim", "climb", "fly-speed", "swim-speed")
_WAY = re.compile(rf"{_WAYS}|{word('label', 'other-way')}")
_BETWEEN_SPEEDS = re.compile(rf"[,;、()]| (?={_WAY.pattern})")
_TOLD_SPEED = re.compile(r"(?i)base (?:land )?speed (?:of|is) ([1-9][05])(?![0-9])")
_MEASURE = re.compile(rf"(?:[0-9][0-9.,]{{0,8}} ?(?:{word('unit')}|['\"])?\.? ?){{1,2}}")
_LEVEL = word("label", "level")
_LOGGED = re.compile(
    rf"{_LEVEL}\.? ?([12]?[0-9])(?![0-9])|([12]?[0-9])(?:st|nd|rd|th)?[- ]?{_LEVEL}"
)
_MOST_SQUARES = 12
_SLOWEST_LAMED_BY_TEN = 30
_HAS_DOMAINS = re.compile(rf"{word('label', 'domain')}|{word('class', 'cleric', 'inquisitor')}")
_LOADS = (Load.LIGHT, Load.MEDIUM, Load.HEAVY)
_MEASURED = {"age": "age", "height": "height", "weight": "body-weight"}
_HIT_POINTS = re.compile(r"[_ /]*([0-9]{1,5})(?: ?/ ?([0-9]{1,5}))?(?![0-9d]| ?\+ ?[(0-9])")
_TOTAL = re.compile(r"[-+–]? ?[0-9]+")
_SKILL = re.compile(
    rf"({word('target', *CHECKS)})[〉》>]?(?: ?\([A-Za-z]{{3}}\))?"
    r"[*:=\s]{0,6}([-+–] ?[0-9]+|(?<=[: ])[0-9]+(?= ?(?:[,;、]|$)))"
)


def _in_feet(speed: str) -> int:
    """A small figure that has no unit, and is no multiple of five, counts squares."""
    feet = read_speed(speed)
    is_in_squares = speed.strip().isdecimal() and feet <= _MOST_SQUARES and feet % FEET_PER_SQUARE
    return feet * FEET_PER_SQUARE if is_in_squares else feet


def speeds_in(text: str) -> tuple[list[int], dict[str, int]]:
    """The speeds on land, of which one may be that in armor, and the others by their way."""
    land: list[int] = []
    others: dict[str, int] = {}
    text = re.sub(r"(?<=[0-9]) ?/ ?(?=[0-9])", ", armor ", text[:120], count=1)  # `30/20 ft`
    for part in _BETWEEN_SPEEDS.split(names.simplified(text)):
        way = _WAY.search(part)
        length = _LENGTH.search(part)
        is_on_land = has_word(part, "speed-aside") if land else not others
        with suppress(InputError):
            feet = _in_feet(length[0] if length else "")
            if way:
                term = names.find(way[0], "way")
                others[term.key if term else way[0]] = feet
            elif is_on_land:
                land.append(feet)
    return land, others


def speed_guesses(outline: Outline) -> Iterator[Claim]:
    """A race that the catalogue lacks may have its speed in the text of a trait."""
    for said in outline.under(""):
        if said.found == Found.ASIDE and (found := _TOLD_SPEED.search(said.text[:200])):
            yield Claim("speed", found[1], said.place, Found.TOLD)


def speed_change(outline: Outline, usual: int) -> int:
    """The feet that a domain, a curse or a racial trait adds, if the sheet names such a one."""
    for said in outline.statements:
        text = said.text[:80] if said.found else ""
        if has_word(text, "lame") and not is_a_sentence(text):
            return -10 if usual >= _SLOWEST_LAMED_BY_TEN else -5
        is_of_travel = has_word(text, "travel") and _HAS_DOMAINS.search(names.simplified(text))
        if is_of_travel or has_word(text, "fleet-of-foot"):
            return 10
    return 0


def _checks(said: Statement) -> Iterator[tuple[str, str]]:
    if said.key in CHECK_KEYS and (total := _TOTAL.match(total_in(said.text))):
        yield said.key, total[0]
    if said.key in {"skills", "senses", "initiative"}:
        for name, bonus in _SKILL.findall(cut_at(said.text, "racial-modifiers")[0]):
            yield names.require(name, "target", among=CHECKS), bonus


def figure_claims(outline: Outline) -> Iterator[Claim]:
    """All but the speeds, which depend on the gear. A check's field is its key."""
    for said in outline.statements:
        values = {check: total.replace(" ", "") for check, total in _checks(said)}
        if said.key == "hp" and (found := _HIT_POINTS.match(total_in(said.text))):
            # Of `12/17`, in either order, the greater is the full figure.
            values["hp"] = str(max(int(found[1]), int(found[2] or 0)))
        if said.key in _MEASURED and (found := _MEASURE.match(names.simplified(said.text[:40]))):
            measure = found[0].strip(" ,.")
            is_unitless = said.key == "height" and measure[-1].isdigit() and measure[1:2] in ".,"
            values[_MEASURED[said.key]] = "" if is_unitless else measure
        yield from (Claim(field, value, said.place, said.found) for field, value in values.items())


def logged_levels(outline: Outline) -> set[int]:
    """Those that start a line, as in `Level 3: Dodge`, other than in plans and lists of spells."""
    levels = set()
    for said in outline.statements:
        found = _LOGGED.match(
            names.simplified(f"Level {said.text[:9]}" if said.key == "level" else said.text[:20])
        )
        is_of_spells = found and said.key != "feats" and has_word(said.topic, "lore")
        if found and not (is_of_spells or has_word(said.topic, "plan")):
            levels.add(int(found[1] or found[2]))
    return levels


def feats_in(outline: Outline) -> Iterator[str]:
    """Their names, and much else that is none."""
    for said in outline.under("feats", "skills"):  # `Skills and Feats`
        for entry in re.split(r"[,;、《》]", said.text):
            feat = re.sub(r"^[^:0-9]*[0-9][^:]*:", "", entry[:200])  # the level it was taken at
            yield re.split(r"[:(]| [-–—] |B$", feat)[0]  # B marks a bonus feat


def limits_in(outline: Outline) -> list[str]:
    """The tops of the light, medium and heavy loads, if it gives all three."""
    tops = re.findall(r"[0-9][0-9,.]*", outline.first("limits")[:200])
    if len(tops) != 3:  # each has a label, and may be a range
        texts = (outline.first(load)[:40] for load in _LOADS)
        ranges = (re.match(r"(?:[0-9]+ ?[-–] ?)?([0-9,.]+)", text) for text in texts)
        tops = [found[1] for found in ranges if found]
    return tops if len(tops) == 3 else []


def load_in(outline: Outline) -> Load | None:
    """The load that it says it is under. One with a figure straight after it is a limit."""
    tokens = tokenise(outline.first("carried")[:200])
    outside = [token for _, token in outside_brackets(tokens)]
    loads = [token for token in tokens if names.find(token.text, "armor", "load", among=_LOADS)]
    if len(loads) != 1:
        return None
    beside = outside if loads[0] in outside else tokens
    if has_a(beside[beside.index(loads[0]) :], "number"):
        return None
    return Load(names.require(loads[0].text, "armor", "load"))
