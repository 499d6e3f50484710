"""What the name of a potion, a scroll or a wand says: its spell, caster level and charges."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bot.inputs import names
from bot.inputs.quantities import normalise
from rules import Term
from rules.core import limits
from rules.gear.item import MOST_CHARGES
from rules.gear.making import MOST_SPELLS
from rules.gear.spell_prices import SPELL_HOLDERS

_ROMAN = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ENERGY = re.compile(
    "acid|cold|electricity|fire|sonic|[強强]?酸|冷気|寒冷|[電雷电][気撃击]|火[炎焰]?|音波",
    re.IGNORECASE,
)
_NOTE = re.compile(r"[(\[【]([^()\[\]【】]*)[)\]】]")
_CASTER_LEVEL = re.compile(
    r"(?:(?<![a-z])(?:cl|caster level)|[術术]者レベル|施法者?等级)[ :.]*([0-9]{1,2})"
    r"(?:st|nd|rd|th)?"
    r"|([0-9]{1,2})(?:st|nd|rd|th)?[ -](?:level caster|caster level|cl(?![a-z]))"
    r"|(?<=[(,;]) ?([0-9]{1,2})(?:st|nd|rd|th)(?=[),;])",
    re.IGNORECASE,
)
_BETWEEN_SPELLS = re.compile(
    r"(,? and |,? ?& ?|[,;/、] ?|および|及び|以及|[と和与及])", re.IGNORECASE
)
_PIECES_TO_A_NAME = 2
_BONUS = re.compile(r"\+ ?([0-9]{1,2})")
_USES = r"charges?|chgs?|ch|uses?|チャージ|回分?|次|发|充能"
_LEFT = r"left|remaining|残り|剩余|剩"
_NUMBER = r"(?<![0-9/])(?<![0-9]d)([0-9]{1,4})(?:(?: ?/ ?| of )[0-9]{1,4})?"
_CHARGES = re.compile(
    rf"(?:\b(?:with|w/) )?(?:(?:{_LEFT}) ?)?"
    rf"(?:{_NUMBER}[ -]?(?:{_USES}){{1,2}}(?![a-z])"
    rf"|(?<![a-z])(?:{_USES})(?: (?:{_LEFT}))?[: ]*{_NUMBER})"
    rf"(?: ?(?:{_LEFT}))?(?: each(?= ?(?:[)\],;]|$)))?(?![0-9]| ?(?:/|per |a day|每|の|的))",
    re.IGNORECASE,
)
_LEADING_CHARGES = re.compile(
    rf"^(?:{_LEFT}|还剩|还有|あと)?{_NUMBER}(?:{_USES}){{1,2}}(?:{_LEFT})?[の的]"
)
_USES_TO_SPEND = re.compile(rf"(.*?[^0-9/ ]) ?([0-9]{{1,4}}) ?(?:{_USES}|times)", re.IGNORECASE)
_USES_OF = re.compile("([0-9]{1,4}) (?:charges?|uses?) (?:of|from) (?:the |my )?", re.IGNORECASE)
_GONE = "used|spent|expended|gone|使用[済济]み?|消[費费]|已?(?:使用|消耗|用)[了掉过]?"
_SPENT = re.compile(
    rf"(?:\b(?:with|w/) )?{_NUMBER} ?(?:{_USES}){{0,2}} ?(?:{_GONE})(?![a-z])"
    rf"|(?<![a-z])(?:{_GONE}) ?{_NUMBER} ?(?:{_USES}){{1,2}}(?![a-z])",
    re.IGNORECASE,
)
# `(12)` and `(CL 5, 12 left)`, and past a name's end `12/50`, of what is known to have charges.
_BARE_CHARGES = re.compile(
    rf"(?:(?<=[(\[,;、])|(?= [0-9]+/)) ?"
    rf"(?:(?:{_LEFT}) ?)?{_NUMBER}(?: ?(?:{_LEFT}))?(?=[)\],;、]|$)",
    re.IGNORECASE,
)
_NO_CHARGES = re.compile(r"(?<=\()(?:empty|depleted|no charges(?: left)?|空|已?耗尽)(?=\))")
_OF_CHARGES = re.compile(
    rf"(?<![a-z])(?:{_USES}|{_GONE}|{_LEFT}|charged|half|empty|drained|半分?)(?![a-z\u4e00-\u9fff])",
    re.IGNORECASE,
)
_EMPTIED = re.compile(r" ?[(\[][ ,;、]*[)\]]|(?<=[(\[])[ ,;、]+|[ ,;、:-]+(?=[)\]]|$)")


def _without(text: str, found: re.Match[str]) -> str:
    return " ".join(_EMPTIED.sub("", text[: found.start()] + text[found.end() :]).split())


def split_charges(name: str, full: int | None = None) -> tuple[str, int | None]:
    """The name without the charges that it states, and those. A new one has the `full` number."""
    is_charged = full is not None
    text = normalise(name)
    folded = names.simplified(text)
    if is_charged and (empty := _NO_CHARGES.search(folded)):
        return _without(text, empty), 0
    if spent := _SPENT.search(folded):  # of other things, nothing says how many there were
        left = (full or 0) - int(spent[spent.lastindex or 0])
        return (_without(text, spent), left) if is_charged and left >= 0 else (name, None)
    found = _CHARGES.search(folded)
    if found is None and is_charged:
        found = _LEADING_CHARGES.search(folded) or _BARE_CHARGES.search(folded)
    if found is None and is_charged and spell_in(name) is None:  # no `summon monster 2`
        found = re.search(f"(?i)(?<!level)(?<!lvl) {_NUMBER}$", folded)
    if found is None:
        return name, None
    charges = int(found[found.lastindex or 0])
    rest = _without(text, found)
    return (rest, charges) if rest and charges <= MOST_CHARGES else (name, None)


def caster_level_in(name: str) -> int | None:
    """That of `(CL 5)`, or of `(5th)` as stat blocks have it."""
    found = _CASTER_LEVEL.search(names.simplified(normalise(name)))
    return min(int(found[found.lastindex or 0]), limits.LEVEL) if found else None


def bonus_in(name: str) -> int | None:
    """That of `barkskin +3`."""
    found = _BONUS.search(normalise(name))
    return int(found[1]) if found else None


@cache
def _holder_words() -> re.Pattern[str]:
    """`potion of` at the start of a name, or `のポーション` at its end."""
    holders = names.pattern_of("family", *SPELL_HOLDERS)
    starts = rf"^(?P<first>{holders})s?(?![a-z])(?: of |[ ・:]*オ[ヴブ]|[ ・:,-]*)"
    return re.compile(rf"{starts}|[ の的之]?(?P<last>{holders}|油)s?$", re.IGNORECASE)


def _spellings(text: str) -> Iterator[str]:
    """As it stands, and as `restoration, lesser`, `summon monster 2` or `火球` would be listed."""
    yield text
    *words, last = text.replace(",", " ").split() or [""]
    yield " ".join([last, *words])
    yield text.partition(",")[0] if _ENERGY.fullmatch(last) else text
    yield re.sub("[1-9]$", lambda digit: _ROMAN[int(digit[0])], text)
    yield text.removesuffix("术") if text.endswith("术") else f"{text}术"


@cache
def _maker_words() -> re.Pattern[str]:
    makers = f"{names.pattern_of('tradition')}|{names.pattern_of('class')}"
    return re.compile(rf"^({makers})(?:'s)?[ の的]*", re.IGNORECASE)


class SpellName(NamedTuple):
    """What a name says of its spells. The `unknown` notes are not understood."""

    spells: tuple[str, ...] = ()
    maker: str | None = None
    unknown: tuple[str, ...] = ()


def _parts(name: str) -> tuple[str, list[str]]:
    """Its body and its notes, without a caster level or a bonus."""
    text = _BONUS.sub("", _CASTER_LEVEL.sub("", names.simplified(normalise(name))))
    notes = (note.strip(" ,;") for note in _NOTE.findall(text))
    return _NOTE.sub("", text).strip(" ,;").lstrip("の的"), list(filter(None, notes))


def _without_holder(body: str) -> str:
    return _holder_words().sub("", body, count=1).strip()


def _spell_called(text: str) -> str | None:
    terms = (names.find(spelling, "spell") for spelling in _spellings(text))
    return next((term.key for term in terms if term), None)


def _spells_called(text: str) -> tuple[str, ...]:
    """One spell or a list, or none unless all are known. A spell's own name may hold an `and`."""
    if spell := _spell_called(text):
        return (spell,)
    pieces = _BETWEEN_SPELLS.split(text)
    if not 1 < len(pieces) < 2 * MOST_SPELLS:
        return ()
    # The spells from each name onward. Every other piece is what stands between two names.
    onward: dict[int, tuple[str, ...]] = {len(pieces) + 1: ()}
    for start in range(len(pieces) - 1, -1, -2):
        for rest in [place for place in onward if place <= start + 2 * _PIECES_TO_A_NAME]:
            if spell := _spell_called("".join(pieces[start : rest - 1]).strip()):
                onward[start] = (spell, *onward[rest])
                break
    return onward.get(0, ())


def _maker_called(text: str) -> str | None:
    term = names.find(text, "tradition", "class")
    return term.key if term else None


def _spells_and_other_notes(body: str, notes: list[str]) -> tuple[tuple[str, ...], list[str]]:
    """A note may be a part of a spell's name, or all of it."""
    stem = _without_holder(body)
    for note in notes:
        if spells := _spells_called(f"{stem} {note}".strip()):
            return spells, [other for other in notes if other != note]
    return _spells_called(stem), notes


def read_spell_name(name: str) -> SpellName:
    """Of `potion of blur`, `arcane scroll of fly`, `scroll (fly, haste)` or `火球术卷轴`."""
    body, notes = _parts(name)
    spells, others = _spells_and_other_notes(body, notes)
    makers = list(map(_maker_called, others))
    # The `arcane` of `arcane lock scroll` is the spell's own.
    if leading := _maker_words().match(body):
        after_it, rest = _spells_and_other_notes(body[leading.end() :], notes)
        if after_it and after_it == (spells or after_it):
            spells = after_it
            others = rest
            makers = [_maker_called(leading[1]), *map(_maker_called, rest)]
    unknown = [note for note in others if not (_maker_called(note) or _ENERGY.fullmatch(note))]
    return SpellName(spells, next(filter(None, makers), None), tuple(unknown))


def spell_in(name: str) -> str | None:
    """The key of the first spell that a name holds."""
    return next(iter(read_spell_name(name).spells), None)


def holder_of(name: str) -> str | None:
    """The key of `护盾术魔杖` or `shield potion`, whose spell might pass for some other thing."""
    text = names.simplified(name)
    found = _holder_words().search(text) or _holder_words().search(_maker_words().sub("", text))
    if found is None or spell_in(name) is None:
        return None
    term = names.find(found["first"] or found["last"], "family")
    return term.key if term else "magic-oil"


def spells_like(name: str) -> tuple[Term, ...]:
    """The near misses of a name that holds no known spell."""
    return names.near_misses(_without_holder(_parts(name)[0]), "spell")


def split_holder(typed: str) -> tuple[str, str] | None:
    """The `potion of ` that a name starts with, and what follows it."""
    found = _holder_words().match(typed)
    return (found[0], typed[found.end() :]) if found and found[0][-1] in " ・ヴブ:" else None


def speaks_of_charges(text: str) -> bool:
    """Whether it has such a word as `charged`, `used` or `half`."""
    return bool(_OF_CHARGES.search(names.simplified(text)))


def with_uses_as_a_count(text: str) -> str:
    """`wand 2 charges` says how many to spend, and `wand with 2 charges` which wand."""
    if leading := _USES_OF.match(text):
        return f"{text[leading.end() :]} ×{leading[1]}"
    found = _USES_TO_SPEND.fullmatch(names.simplified(normalise(text)))
    is_which = found and re.search(f"(?i)(?:with|w/|{_LEFT}) ?$", found[1])
    return text if found is None or is_which else f"{normalise(text)[: found.end(1)]} ×{found[2]}"
