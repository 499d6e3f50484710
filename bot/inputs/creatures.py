"""Abilities, and creatures such as `Wolf +2 50ft hp13 endurance`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from bot.inputs import names
from bot.inputs.gear.counts import split_count
from bot.inputs.numbers import han_count_in_figures
from bot.inputs.quantities import LENGTH, normalise, read_speed
from rules import BOOK, Catalogue, Target
from rules.core import limits
from rules.core.errors import InputError, require_range
from rules.creatures.abilities import Ability, Scores

_ABILITY = re.compile(r"(?:[-+] ?|(?<![A-Za-z0-9.,/#]))[0-9]{1,9}$")
# A number that stands alone, or beside Japanese or Chinese, which have no spaces.
_NUMBER = re.compile(r"((?:[-+] ?|(?<![A-Za-z0-9.,/#]))[0-9]{1,9}(?![A-Za-z0-9/]|[.,][0-9]))")
_COUNTER = "[人体匹头名只个位条]"
_COUNT = re.compile(
    # The X of `旅人X 10` ends a name.
    rf"(?<![A-Za-z])(?!(?<=\w)(?-i:X) )[x×*] ?(?P<after>[0-9]{{1,9}})(?![0-9A-Za-z])"
    rf"|(?<![-+0-9])(?P<before>[0-9]{{1,9}})(?: ?[x×](?![A-Za-z])|{_COUNTER}の?)",
    re.IGNORECASE,
)
# Like creatures whose scores count up from below this are being numbered.
_LOWEST_RUNNING_SCORE = 8
# A number this low beside a name is likelier to number the creature than to be its score.
_HIGHEST_LABEL = 4
_OTHER_FIGURE = re.compile(
    r"(?<![a-z])(?:ac|cr|hd|cm[bd]|bab|level|lvl?)$|レベル$|等级$", re.IGNORECASE
)
_FIGURE_KINDS = {
    **dict.fromkeys(("hp", "hp_first"), "hp"),
    **dict.fromkeys(("before", "after"), "count"),
    **dict.fromkeys(("speed", "named_speed"), "speed"),
    **{kind: kind for kind in ("endurance", "ridden")},
}


@dataclass(frozen=True)
class Entry:
    """`count` like creatures of a list.

    Without an `ability` it is a saved character, or else the `kind` that the catalogue has.
    Only an obstacle chase reads `totals` and `flying`.
    """

    text: str
    name: str
    ability: Ability | None = None
    speed: int | None = None
    hit_points: int | None = None
    endurance: bool = False
    ridden: bool = False
    count: int = 1
    kind: str | None = None
    totals: tuple[tuple[Target, int], ...] = ()
    flying: bool = False

    @property
    def figures(self) -> set[tuple[str, int]]:
        """The speed, hit points and totals that it states."""
        stated = {"speed": self.speed, "hp": self.hit_points}
        return {
            (name, value) for name, value in (*stated.items(), *self.totals) if value is not None
        }


def read_ability(text: str) -> Ability:
    """A score or a modifier. `14` is a score; `+2` and `-1` are modifiers."""
    typed = normalise(text)
    if not _ABILITY.fullmatch(typed):
        raise InputError("not-an-ability", text=text)
    number = int(typed.replace(" ", ""))
    if typed[0].isdigit():
        return Ability.of(number)
    require_range(None, number, -limits.SCORE // 2, limits.SCORE // 2)
    return Ability(modifier=number)


def read_scores(text: str) -> Scores:
    """Six scores, in the usual order."""
    typed = [part for part in re.split(r"[\s,;、/]+", normalise(text)) if part]
    if len(typed) != len(Scores.model_fields) or not all(
        re.fullmatch("[0-9]{1,9}", n) for n in typed
    ):
        raise InputError("six-scores")
    for score in typed:
        require_range(None, int(score), 0, limits.SCORE)
    return Scores.model_validate(dict(zip(Scores.model_fields, typed, strict=True)))


@cache
def _figures() -> re.Pattern[str]:
    hit_points = names.pattern_of("word", "hp")
    speed = names.pattern_of("gear-word", "speed")
    unit = rf" ?(?:{names.pattern_of('unit', *LENGTH)}|')\.?"
    return re.compile(
        r"(?<![A-Za-z])(?:"
        rf"(?:{hit_points})[ :=]*(?P<hp>[0-9]{{1,9}})(?![0-9.])"
        rf"|(?<![-+0-9])(?P<hp_first>[0-9]{{1,9}})(?:{hit_points})(?![ :=]*[0-9])"
        rf"|(?:{speed})[ :=]*(?P<named_speed>[0-9][0-9.]*(?:{unit})?)(?![0-9])"
        rf"|(?<![-+0-9.,])(?P<speed>[0-9][0-9.,]*{unit})"
        rf"|(?P<endurance>{names.pattern_of('trait', 'endurance')})"
        rf"|(?P<ridden>{names.pattern_of('word', 'ridden')})"
        r")(?![A-Za-z])",
        re.IGNORECASE,
    )


@cache
def _ability_label() -> re.Pattern[str]:
    """The `Dex` of `Thief Dex 16`, which says what the number is and is no part of a name."""
    ability = names.pattern_of("ability", "dexterity", "constitution")
    return re.compile(
        rf"(?<![A-Za-z])【?(?:{ability})】?[ :=]{{0,3}}(?=[-+]? ?[0-9])", re.IGNORECASE
    )


def _without_ability_label(typed: str) -> str:
    found = _ability_label().search(names.simplified(typed))
    return f"{typed[: found.start()]} {typed[found.end() :]}".strip() if found else typed


def _take_figures(typed: str, text: str) -> tuple[str, dict[str, str]]:
    """The text without its marked figures, and those figures. None may be given twice."""
    figures: dict[str, str] = {}
    for pattern in (_figures(), _COUNT):
        # Found in the simplified script, and cut from the text as it was typed.
        for found in reversed(list(pattern.finditer(names.simplified(typed)))):
            kind = _FIGURE_KINDS[str(found.lastgroup)]
            if kind in figures:
                raise InputError("figure-twice", text=text)
            figures[kind] = found[str(found.lastgroup)]
            typed = f"{typed[: found.start()]} {typed[found.end() :]}"
    return " ".join(typed.split()), figures


def _agree(score: str, modifier: str) -> bool:
    """`14 (+2)` says one thing twice."""
    return (
        score.isdigit()
        and not modifier.isdigit()
        and (read_ability(score).modifier == read_ability(modifier).modifier)
    )


def _is_a_count(number: str, name: str, text: str, catalogue: Catalogue) -> bool:
    """Whether a number before a name counts it. One that could as well be a score is refused."""
    if not number.isdigit():
        return False
    is_low = int(number) <= _HIGHEST_LABEL
    kind = names.find_animal(name, catalogue)
    if kind and (is_low or names.is_plural(name, "animal", kind)):
        return True
    if is_low or name.endswith("s"):
        raise InputError("count-or-score", text=text, name=name, number=number)
    return False


def _is_a_label(number: str, ability: str) -> bool:
    """Whether a number between a name and an ability numbers the creature, as in `Guard 2 +1`."""
    if not number.isdigit():
        return False
    is_modifier = not ability.isdigit()
    return int(number) <= _HIGHEST_LABEL or (int(number) < 10 and is_modifier)


def _without_loose_marks(text: str) -> str:
    """Figures that are cut from a list in brackets leave its commas behind."""
    bare = text.strip(" :()[]【】,;、/")
    return f"{bare})" if bare.count("(") > bare.count(")") else bare


def _words_and_numbers(rest: str) -> tuple[list[str], list[str]]:
    """The bare numbers, and the words before, between and after them."""
    parts = list(map(_without_loose_marks, _NUMBER.split(rest)))
    words = parts[::2]
    numbers = parts[1::2]
    ends_in_a_pair = len(numbers) >= 2 and not words[-2]
    if ends_in_a_pair and _agree(*numbers[-2:]):
        del words[-2]
        del numbers[-1]
    return words, numbers


def _name_ability_and_count(
    rest: str, text: str, catalogue: Catalogue
) -> tuple[str, str | None, str | None]:
    """Every bare number gets one of these parts, or the entry is refused."""
    match _words_and_numbers(rest):
        case [name], []:
            return name, None, None
        case [name, ""], [ability]:
            return name, ability, None
        case ["", name], [number]:
            is_count = _is_a_count(number, name, text, catalogue)
            return (name, None, number) if is_count else (name, number, None)
        case ["", name, ""], [count, ability] if name and count.isdigit():
            return name, ability, count
        case [name, "", ""], [label, ability] if name and _is_a_label(label, ability):
            return f"{name} {label}", ability, None
    raise InputError("two-abilities", text=text)


def _spelt_count(name: str, catalogue: Catalogue) -> tuple[str, str | None]:
    """`三只狼` and `three bandits` have a count. `三头犬` and `Two Feathers` only look so."""
    if re.search("[0-9]", name) or names.find_animal(name, catalogue):
        return name, None
    if name.isascii():
        bare, count = split_count(name, lambda _: False)
        is_plural = bare.islower() and bare.endswith("s")
    else:
        in_figures = han_count_in_figures(names.simplified(name), _COUNTER)
        bare, figures = _take_figures(in_figures, name)
        count = int(figures.get("count", 0))
        is_plural = f"个{bare}" in in_figures
    if count and bare and (is_plural or names.find_animal(bare, catalogue)):
        return bare, str(count)
    return name, None


def _check_name(name: str, ability: str | None, text: str) -> None:
    """Refuse one that is too long, or whose score is another figure or may only number it."""
    if len(name) > limits.NAME_LENGTH:
        raise InputError("too-long", limit=limits.NAME_LENGTH)
    if ability and (label := _OTHER_FIGURE.search(name)):
        raise InputError("not-a-score", text=text, figure=f"{label[0]} {ability}")
    if name and ability and ability.isdigit() and int(ability) <= _HIGHEST_LABEL:
        raise _label_or_score(text, name, int(ability))


def read_entry(text: str, catalogue: Catalogue = BOOK) -> Entry:
    """One entry: a name, an ability, a count and any other figures, in any order."""
    rest, figures = _take_figures(normalise(text), text)
    name, ability, count = _name_ability_and_count(_without_ability_label(rest), text, catalogue)
    if not count:
        name, count = _spelt_count(name, catalogue)
    if count and "count" in figures:
        raise InputError("figure-twice", text=text)
    _check_name(name, ability, text)
    hit_points = int(figures["hp"]) if "hp" in figures else None
    if hit_points is not None:
        require_range(None, hit_points, 1, limits.HIT_POINTS)
    many = int(count or figures.get("count", "1"))
    if not 1 <= many <= limits.CREATURES:
        raise InputError("creature-count", limit=limits.CREATURES)
    return Entry(
        text,
        name,
        read_ability(ability) if ability else None,
        read_speed(figures["speed"]) if "speed" in figures else None,
        hit_points,
        endurance="endurance" in figures,
        ridden="ridden" in figures,
        count=many,
        kind=None if ability else names.find_animal(name, catalogue),
    )


def _label_or_score(text: str, name: str, score: int) -> InputError:
    modifier = f"{Ability.of(score).modifier:+}"
    return InputError("label-or-score", text=text, name=name, number=score, modifier=modifier)


def _refuse_numbering(first: Entry, second: Entry) -> None:
    """`Guard 5, Guard 6` numbers them, and gives neither a score."""
    if not (first.name and first.name == second.name and first.ability and second.ability):
        return
    score = first.ability.score
    if score and score < _LOWEST_RUNNING_SCORE and second.ability.score == score + 1:
        raise _label_or_score(first.text, first.name, score)


def _one_by_one(entry: Entry) -> list[Entry]:
    if entry.count > 1 and entry.ability is None and entry.kind is None:
        raise InputError("creature-needs-ability", text=entry.text)
    if entry.count == 1 or not entry.name:
        return [replace(entry, count=1)] * entry.count
    numbers = range(1, entry.count + 1)
    return [replace(entry, name=f"{entry.name} {number}", count=1) for number in numbers]


def each_creature(entries: Sequence[Entry]) -> list[Entry]:
    """One entry for each creature, numbered where there are several of a name."""
    for first, second in pairwise(entries):
        _refuse_numbering(first, second)
    if sum(entry.count for entry in entries) > limits.CREATURES:
        raise InputError("creature-count", limit=limits.CREATURES)
    return [creature for entry in entries for creature in _one_by_one(entry)]


def may_name_anyone(text: str) -> bool:
    """Whether saved characters need looking up: a list of bare figures names nobody."""
    return bool(re.search(r"[^-+0-9 ,;、]", _figures().sub("", names.simplified(normalise(text)))))
