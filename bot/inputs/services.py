"""Services in a shopping list: `3 nights at a good inn for 4`, `casting of raise dead`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from bot.inputs import names
from bot.inputs.gear.counts import split_count
from bot.inputs.gear.spells import caster_level_in, holder_of, read_spell_name, spell_in
from bot.inputs.lists import split_list
from bot.inputs.numbers import SPELT, spelt_number
from bot.inputs.quantities import NUMERAL, OVERLAND, normalise, read_number
from rules import Catalogue, InputError, Term, limits
from rules.core.errors import require_range
from rules.gear.making import Making
from rules.gear.price_tables import SPELLS
from rules.gear.services import SERVICES, SPELLCASTING, Service

_HIGHEST_IN_A_POTION = 3
_TO_A_PLACE = re.compile("passage to |までの|[到去]", re.IGNORECASE)
_DAYS = {"day": 1, "week": 7, "month": 30}
# The grade of each kind that the book gives examples of.
_HIRELINGS = {"laborer": "untrained", "craftsman": "trained"}
_BEFORE_A_LEVEL = re.compile(r" (?:at|by|by an?) (?=cl ?[0-9]|caster level|[0-9])", re.IGNORECASE)
_GRADES = {grade for row in SERVICES.values() for grade in row.cost}
# What a number of each unit comes to, and of what. Any other number is of heads.
_UNITS = {
    **{unit: ("day", days) for unit, days in _DAYS.items()},
    **{unit: ("mile", miles) for unit, miles in OVERLAND.items()},
}


def _whole_word(pattern: str) -> str:
    return f"(?<![a-z])(?:{pattern})(?![a-z])"


@cache
def _service_words() -> re.Pattern[str]:
    words = f"{names.pattern_of('service')}|{names.pattern_of('service-word', *_HIRELINGS)}"
    return re.compile(_whole_word(words), re.IGNORECASE)


@cache
def _casting_words() -> re.Pattern[str]:
    """The 施法 of a caster level is none."""
    words = _whole_word(names.pattern_of("service", SPELLCASTING))
    return re.compile(f"(?:の呪文)?[の的を]?{words}(?!者?等级)", re.IGNORECASE)


@cache
def _pieces() -> re.Pattern[str]:
    """Words come before spelt numbers, with which some of them start."""
    tables = [names.pattern_of("service"), names.pattern_of("service-word")]
    words = "|".join([*tables, names.pattern_of("unit", *OVERLAND)]).split("|")
    word = _whole_word("|".join(sorted(words, key=len, reverse=True)))
    return re.compile(
        rf"(?P<figures>{NUMERAL})|(?P<word>{word})|(?P<spelt>{SPELT})|(?P<other>[^\s,()×*・:])",
        re.IGNORECASE,
    )


def _words_of(text: str) -> Iterator[tuple[Fraction | None, str]]:
    """The key of each word, with any number before it. An unknown word's key is `?`."""
    number = None
    for piece in _pieces().finditer(text):
        if piece["figures"] or piece["spelt"]:
            if number is not None:
                yield number, ""
            number = read_number(piece[0]) if piece["figures"] else spelt_number(piece[0])
            continue
        term = names.find(piece[0], "service", "service-word")
        term = term or names.find(piece[0], "unit", among=OVERLAND)
        key = term.key if term and piece["word"] else "?"
        if key in _HIRELINGS:
            yield None, _HIRELINGS[key]
            key = "hireling"
        yield number, key
        number = None
    if number is not None:
        yield number, ""


def _figures_in(words: list[tuple[Fraction | None, str]]) -> dict[str, list[Fraction]]:
    """By `day`, `mile` or `heads`. A `week` with no number is one."""
    figures = defaultdict(list)
    for number, key in words:
        if number is not None or key in _DAYS:
            measure, factor = _UNITS.get(key, ("heads", 1))
            figures[measure].append((Fraction(1) if number is None else number) * factor)
    return figures


def _listed_services(entry: str, text: str) -> list[Service]:
    """Several share the figures of `inn and meals for 3 days`, or `3 nights' inn with meals`."""
    words = list(_words_of(text))
    keys = [key for _, key in words]
    named = list(dict.fromkeys(key for key in keys if key in SERVICES))
    if named == ["passage"] and _TO_A_PLACE.search(text) and "mile" not in _figures_in(words):
        raise InputError("service-distance", text=entry)
    if not named or {"?", SPELLCASTING}.intersection(keys):
        return []
    if len(named) == 1 and {"and", "with"}.intersection(keys):
        return []
    if len(named) > 1:
        first, last = (keys.index(key) for key in (named[0], named[-1]))
        is_graded_later = _GRADES.intersection(keys[first:])
        own_figures = _figures_in(words[last : last + 1] if "with" in keys else words[: last + 1])
        if is_graded_later or own_figures:
            return []
    services = [_listed_service(entry, key, set(keys), _figures_in(words)) for key in named]
    return [] if None in services else list(filter(None, services))


def _listed_service(
    entry: str, key: str, keys: set[str], figures: dict[str, list[Fraction]]
) -> Service | None:
    """None unless every word and number of the entry bears on it, in one way."""
    row = SERVICES[key]
    has_stray_figures = figures.keys() - {"heads", row.per}
    has_two_of_a_kind = any(len(stated) > 1 for stated in figures.values())
    if has_stray_figures or has_two_of_a_kind or ("beast" in keys and key != "stabling"):
        return None
    grade, *other_grades = keys & _GRADES or {"common"}
    if other_grades or grade not in row.cost:
        grades = tuple(Term("service-word", listed) for listed in row.cost)
        raise InputError("service-grade", text=entry, grades=grades)
    if row.per == "mile" and "mile" not in figures:
        raise InputError("service-distance", text=entry)
    (heads,) = figures.get("heads", [Fraction(1)])
    (extent,) = figures.get(row.per or "", [Fraction(1)])
    require_range(None, heads, 1, limits.QUANTITY)
    require_range(None, extent, 1, limits.MILES)
    is_whole = heads.denominator == 1 and (row.per == "mile" or extent.denominator == 1)
    return Service(key, int(heads), grade, extent) if is_whole else None


def _casting(text: str) -> Service | None:
    """Of one spell, with any caster level, class and count."""
    rest, count = _casting_words().subn(" ", _BEFORE_A_LEVEL.sub(" ", text))
    name, heads = split_count(rest.strip(" :の的をで") if count else "", spell_in)
    spells, maker, unknown_notes = read_spell_name(name)
    if len(spells) != 1 or unknown_notes or holder_of(name):
        return None
    making = Making(spell=spells[0], maker=maker, caster_level=caster_level_in(name))
    return Service(SPELLCASTING, heads or 1, making=making)


def high_casting(text: str) -> Service | None:
    """A spell's name alone is its casting, if it is too high for any potion."""
    spell = names.find(text.removesuffix("の呪文"), "spell")
    if spell is None or min(SPELLS[spell.key].levels.values()) <= _HIGHEST_IN_A_POTION:
        return None
    return Service(SPELLCASTING, 1, making=Making(spell=spell.key))


def _services_in(entry: str, catalogue: Catalogue) -> list[Service]:
    """A table's own item of that name comes first."""
    item = names.find(entry, "item", catalogue=catalogue)
    if item and item.key in catalogue.added.get("gear", ()):
        return []
    text = names.simplified(normalise(entry))
    casting = _casting(text)
    return [casting] if casting else _listed_services(entry, text)


def _is_one_entry(text: str) -> bool:
    """The comma of `inn stay, good` or `inn, 3 nights` parts no entries."""
    head, *tails = split_list(names.simplified(normalise(text)))
    keys = {key for tail in tails for _, key in _words_of(tail)}
    return keys.isdisjoint({"?", "and", "with", "beast", SPELLCASTING, *SERVICES}) and bool(
        _service_words().search(head)
    )


def _ends_in_figures_apart(entry: str) -> bool:
    """The days of `inn, meals, 3 days` may be meant for both."""
    _, *tails = split_list(names.simplified(normalise(entry)))
    return any(_figures_in(list(_words_of(tail))) for tail in tails)


def split_services(text: str, catalogue: Catalogue) -> tuple[list[Service], str]:
    """The services in a list, and the list without them, which may be empty."""
    if not _service_words().search(names.simplified(normalise(text))):
        return [], text
    services: list[Service] = []
    things = []
    may_be_for_all = False
    for entry in split_list(text, _is_one_entry, most=limits.LINES_AT_ONCE):
        if found := _services_in(entry, catalogue):
            may_be_for_all = bool(services) and _ends_in_figures_apart(entry)
            services += found
        else:
            things.append(entry)
    if may_be_for_all:
        raise InputError("services-figures")
    return services, ", ".join(things) if services else text
