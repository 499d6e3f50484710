"""The labels in a line. A word is a label only where a label can stand.

Patterns are matched in the simplified script, and the text is cut as it was written.
"""

import re
from typing import NamedTuple

from bot.inputs import names
from rules.core.modifiers import SAVES, SCORES


def word(kind: str, *keys: str) -> str:
    """A pattern for any name of those keys, or of all of the kind, as a whole word."""
    return rf"(?i:(?<![a-z])(?:{names.pattern_of(kind, *keys)})(?![a-z]))"


def search(pattern: str | re.Pattern[str], text: str) -> str | None:
    """The first stretch of the text that matches, in either Chinese script."""
    found = re.search(pattern, names.simplified(text))
    return text[found.start() : found.end()] if found else None


def total_in(text: str) -> str:
    """The total of a sum such as `4 + 3 = +7`, `+7 = 4 + 3` or `14 -> 16`, or else the text."""
    sides = re.split(r" ?(=>|->|→|=) ?", text[:200])
    if len(sides) == 1:
        return text
    counts = [len(re.findall("[0-9]+", re.sub(r"\([^()]*\)", "", side))) for side in sides]
    is_open = sides[0].count("(") > sides[0].count(")")
    is_last = counts[-1] and not is_open and (sides[1] != "=" or counts[0] > 1)
    return sides[-1] if is_last else sides[0]


class Field(NamedTuple):
    """A label's key and what follows it. Text under no label has an empty key."""

    key: str
    text: str


CHECK_KEYS = (*map(str, SAVES), "initiative")
_UNLABELLED = {
    *("beast", "speed-aside", "other-game", "not-raging", "score", "slot", "title"),
    *("elsewhere", "pack-animal", "load-word", "without"),
}
_KINDS = {
    **{key: "label" for key in names.keys_of("label") if key not in _UNLABELLED},
    **dict.fromkeys(map(str, SCORES), "ability"),
    **dict.fromkeys(CHECK_KEYS, "target"),
}
_KEYS = {
    names.simplified(name).lower(): key
    for key, kind in _KINDS.items()
    for name in names.spellings(kind, key)
}
_ANY = "|".join(map(re.escape, sorted(_KEYS, key=len, reverse=True)))
# A capital after a small letter starts a word too, since a PDF runs its lines together.
_LABEL = re.compile(
    rf"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z][A-Za-z])|(?=[^\x00-\x7f]))[【\[]?(?P<name>(?i:{_ANY}))"
    r"(?:(?<![A-Za-z])|(?![A-Za-z'-]))[】\]]?(?P<colon>(?: ?\([^()]{1,80}\))?[ \t]*[:=])?[ \t.]*"
)
_NUMBER = re.compile(r"[0-9]")
_SIGNED = re.compile(r"[-+–][0-9]")
# What must follow a label that has no colon.
_VALUES = {
    **dict.fromkeys(("rating", "hp", "hit-dice", "level", "age", "height", "weight"), _NUMBER),
    **dict.fromkeys(("carried", "light", "medium", "heavy", "money"), _NUMBER),
    **dict.fromkeys(map(str, SCORES), re.compile(r"[-+]?[0-9]|[-–—―ー]")),
    **dict.fromkeys(CHECK_KEYS, _SIGNED),
    "speed": re.compile(rf"[0-9]|{word('target', 'fly', 'swim', 'climb')}|burrow"),
    "race": re.compile(word("race")),
    "class": re.compile(word("class")),
    "size": re.compile(word("size")),
    "sex": re.compile(word("sex")),
    "alignment": re.compile(rf"{word('alignment')}|[LNC][GNE]?\b"),
}
_ONLY_WITH_A_COLON = {"arms", "companion"}
_SCORE = re.compile(rf"{word('ability')}[】\]]?[ \t:=]{{0,4}}[0-9]")
_IN_A_NAME = re.compile(r"(?i)\b(?:of|the|giant|incredible|mighty|vast|inspired|alluring) $")
_SET_APART = re.compile(r"(?:[;|\t。]|  ) *$")


def label_of(text: str) -> str:
    """The key of the label that the whole text is, or nothing."""
    return _KEYS.get(names.simplified(text).lower().strip(), "")


def holds_scores(text: str) -> bool:
    """Whether two abilities or more are each followed by a number."""
    return len(_SCORE.findall(names.simplified(text))) >= 2


def _can_stand(found: re.Match[str], key: str, *, among_gear: bool, run_on: bool) -> bool:
    line, name = found.string, found["name"]
    before, after = line[max(found.start() - 20, 0) : found.start()], line[found.end() :][:40]
    apart = not before or bool(_SET_APART.search(before))
    if found["colon"] or not (before or after):
        return apart or not among_gear or run_on or key in {"gear", "carried", "money"}
    if _IN_A_NAME.search(before) or key in _ONLY_WITH_A_COLON or (among_gear and key == "treasure"):
        return False
    if key in _VALUES:
        in_place = apart or not among_gear or (run_on and not name[0].islower())
        return in_place and _VALUES[key].match(after) is not None
    if (name[0].islower() and not (apart or (name == "gear" and run_on))) or after[:1] in {
        ",",
        "、",
    }:
        return False
    if not name.isascii():  # with no capitals to go by, it has to start a phrase
        return apart or (
            before[-1] in " ,)" and (run_on or (not among_gear and found[0][-1] == " "))
        )
    return apart or run_on or (key == "gear" and before.endswith((", ", ". ")))


def fields_of(text: str, *, among_gear: bool = False) -> list[Field]:
    """A line, cut at its labels. Nothing in brackets is one."""
    simple = names.simplified(text)
    masked = re.sub(r"\([^()]*\)", lambda aside: f"({'_' * (len(aside[0]) - 2)})", simple)
    run_on = holds_scores(masked)
    fields, key, start = [], "", 0
    for found in _LABEL.finditer(masked):
        label = _KEYS.get(found["name"].lower(), "")
        if label and _can_stand(found, label, among_gear=among_gear, run_on=run_on):
            fields.append(Field(key, text[start : found.start()]))
            key, start, among_gear = label, found.end(), label in {"gear", "treasure"}
    fields.append(Field(key, text[start:]))
    trimmed = (Field(key, text.strip(" \t;|")) for key, text in fields)
    return [field for field in trimmed if field.key or field.text]
