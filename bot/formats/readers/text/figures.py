"""Claims to a sheet's other figures: its hit points, age and build, saves and skills."""

import re
from collections.abc import Iterator

from bot.formats.readers.text.claims import Claim
from bot.formats.readers.text.labels import CHECK_KEYS, cut_at, has_word, word
from bot.formats.readers.text.outline import Outline, Statement
from bot.formats.readers.text.scores import total_in
from bot.inputs import names
from bot.inputs.gear.tokens import has_a, outside_brackets, tokenise
from rules import Load
from rules.creatures.checks import CHECKS

_MEASURE = re.compile(rf"(?:[0-9][0-9.,]{{0,8}} ?(?:{word('unit')}|['\"])?\.? ?){{1,2}}")
_LEVEL = word("label", "level")
# As in `Level 3`, `3rd level` and `Rogue 3:` at the start of a line, or `reached level 3` anywhere.
_LOGGED = re.compile(
    rf"(?:^|{word('label', 'reached')} ?)(?:{_LEVEL}\.? ?(1?[0-9])(?![0-9])"
    rf"|(1?[0-9])(?:st|nd|rd|th)?[- ]?{_LEVEL}|(?:L|{word('class')}) ?(1?[0-9]):)"
)
_LOADS = (Load.LIGHT, Load.MEDIUM, Load.HEAVY)
_MEASURED = {"age": "age", "height": "height", "weight": "body-weight"}
_HIT_POINTS = re.compile(r"[_ /]*([0-9]{1,5})(?: ?/ ?([0-9]{1,5}))?(?![0-9d]| ?\+ ?[(0-9])")
_TOTAL = re.compile(r"[-+–]? ?[0-9]+")
_SKILL = re.compile(
    rf"({word('target', *CHECKS)})[〉》>]?(?: ?\([A-Za-z]{{3}}\))?"
    r"[*:=\s]{0,6}([-+–] ?[0-9]+|(?<=[: ])[0-9]+(?= ?(?:[,;、]|$)))"
)


def _checks(said: Statement) -> Iterator[tuple[str, str]]:
    if said.key in CHECK_KEYS and (total := _TOTAL.match(total_in(said.text))):
        yield said.key, total[0]
    if said.key in {"skills", "senses", "initiative"}:
        for name, bonus in _SKILL.findall(cut_at(said.text, "racial-modifiers")[0]):
            yield names.require(name, "target", among=CHECKS), bonus


def figure_claims(outline: Outline) -> Iterator[Claim]:
    """A check's field is its key."""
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


def highest_logged(outline: Outline) -> int:
    """The highest level that a log tells of, other than in plans and lists of spells."""
    levels = [0]
    for said in outline.statements:
        found = _LOGGED.search(names.simplified(said.text[:80]))
        is_of_spells = found and said.key != "feats" and has_word(said.topic, "lore")
        if found and not (is_of_spells or has_word(f"{said.topic} {said.text[:80]}", "plan")):
            levels.append(int("".join(found.groups(""))))
    return max(levels)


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
