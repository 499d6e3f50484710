"""Effects as they are named: `haste`, `strength damage 4`, `belt of giant strength +4`."""

import re
from contextlib import suppress

from bot.inputs import names
from bot.inputs.gear.making import item_of
from bot.inputs.gear.phrases import identify
from bot.inputs.gear.spells import bonus_in, caster_level_in, holder_of, read_spell_name
from bot.inputs.numbers import SPELT
from bot.inputs.quantities import normalise
from bot.inputs.schedules import is_every_day
from bot.inputs.spans import span_in
from bot.inputs.time_words import NO_END, UNTIL, folded, in_figures
from rules import BOOK, Catalogue, Effect, InputError, Size, Term
from rules.core.modifiers import needs_wearing
from rules.creatures.effects import NEGATIVE_LEVELS
from rules.gear.making import Making
from rules.gear.price_tables import SPELLS
from rules.gear.spell_prices import caster_level_of

_NUMBERED = re.compile(
    r"(?:(?P<first>[0-9]{1,4}) ?(?:points? of |[点级級个個つ]の?|レベルの?)?)?(?P<name>\D+?)"
    r"(?:\(? ?(?:cl|(?:caster )?level|lv\.?|(?:術者)?レベル|(?:施法者)?等[级級])?"
    r" ?(?P<last>[0-9]{1,4}) ?(?:st|nd|rd|th|points?|[点级級个個つ]|レベル)?\)?)?",
    re.IGNORECASE,
)
_BREAK = re.compile(r"[ ,、(]+|(?<![0-9./])(?=[0-9])|(?<=[^ -~])")
_COUNTED = re.compile("(?:for )?[0-9]")
_PER_LEVEL = re.compile(
    r" ?(?:/|per |a ) ?(?:(?:caster )?level|lvl?|cl|(?:術者)?レベル|等?[级級])$"
    r"|^每等?[级級]|^(?:術者)?レベルごとに?",
    re.IGNORECASE,
)
_SPELT_FIRST = re.compile(SPELT, re.IGNORECASE)
_A_LEVEL = re.compile("^a (?=.*level$)", re.IGNORECASE)
_LONGEST_PHRASE = 120


def _as_if_worn(text: str, catalogue: Catalogue) -> Effect | None:
    identity = identify(text, catalogue)
    if identity is None or not needs_wearing(catalogue.gear[identity.key].modifiers):
        return None
    item = item_of(identity, text, Size.MEDIUM, None, catalogue)
    grades = catalogue.gear[identity.key].grades
    grade = (identity.bonus or grades[0]) if grades else None
    return Effect(source=Term("item", identity.key), number=grade, modifiers=item.modifiers)


def _with_a_figure_first(text: str, kind: str) -> str:
    """As in `two negative levels`, but not in a name that begins with a number."""
    text = _A_LEVEL.sub("one ", text)
    spelt = _SPELT_FIRST.match(text)
    if spelt is None or names.find(text, kind):
        return text
    return f"{in_figures(spelt[0].lower())}{text[spelt.end() :]}"


def split_effect(text: str, kind: str = "effect") -> tuple[str | None, int | None]:
    """The key of the effect, or any `spell`, that the text names, and the number beside it."""
    typed = _with_a_figure_first(normalise(text), kind)
    found = _NUMBERED.fullmatch(typed)
    if not found or (found["first"] and found["last"]):
        return None, None
    term = names.find(found["name"], kind)
    if term is None and found["last"]:  # `level` may be part of its name, and not of its number
        term = names.find(typed[: found.start("last")], kind)
    if term is None:
        return None, None
    number = found["first"] or found["last"]
    return term.key, int(number) if number else None


def spell_of_item(text: str) -> tuple[str, int] | None:
    """The one spell of `scroll of mage armor` or `potion of fly (CL 9)`, and its caster level."""
    holder = holder_of(text)
    if holder is None:
        return None
    spells, maker, says_more = read_spell_name(text)
    if len(spells) != 1 or says_more or spells[0] not in SPELLS:
        return None
    stated = caster_level_in(text) or None
    making = Making(spell=spells[0], maker=maker, caster_level=stated, bonus=bonus_in(text))
    return spells[0], stated or caster_level_of(holder, making)


def has_no_end(text: str) -> bool:
    """Whether a duration is `until removed`, in any language."""
    return folded(text) in NO_END.meanings


def split_per_level(duration: str) -> tuple[str, bool]:
    """A duration without any `/level`, and whether it had one."""
    bare, count = _PER_LEVEL.subn("", normalise(duration))
    return bare, count > 0


def _is_a_duration(text: str) -> bool:
    typed = folded(split_per_level(text)[0])
    return has_no_end(text) or is_every_day(text) or bool(UNTIL.search(typed) or span_in(typed))


def split_duration(text: str) -> tuple[str, str | None]:
    """An effect, and any duration that follows it, as in `haste (CL 5) for 3 rounds`."""
    phrase = normalise(text)
    if len(phrase) > _LONGEST_PHRASE or split_effect(phrase)[0]:
        return text, None
    splits = [
        (phrase[: found.start()], phrase[found.end() :].removesuffix(")").removeprefix("持续"))
        for found in _BREAK.finditer(phrase, 1)
    ]
    for name, duration in splits:
        if split_effect(name)[0] and _is_a_duration(duration):
            return name, duration
    # A name of the table's own may end in `Day`, or hold what looks like a faulty duration.
    for name, duration in splits:
        with suppress(InputError):
            is_counted = _COUNTED.match(in_figures(folded(duration)))
            if has_no_end(duration) or (is_counted and _is_a_duration(duration)):
                return name, duration
    return text, None


def find_effect(text: str, level: int | None = None, catalogue: Catalogue = BOOK) -> Effect | None:
    """A spell, a condition, or what an item does while it is worn."""
    key, number = split_effect(text)
    if key is None:
        return _as_if_worn(text, catalogue)
    if number is not None and level is not None and number != level:
        raise InputError("number-twice", "level")
    if key == NEGATIVE_LEVELS and number is None:
        number = level or 1
    return Effect.named(key, level if number is None else number, catalogue)
