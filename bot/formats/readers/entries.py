"""Gear written out in words: `shortbow with 20 arrows`, `torch x5`, `idol (12 lb)`."""

import re
from contextlib import suppress
from fractions import Fraction

from bot.formats import limits
from bot.formats.draft_builder import DraftBuilder
from bot.formats.figures import leading_number
from bot.formats.item_matching import weight_of_one
from bot.formats.readers.places import Place, add_at, place_named, within
from bot.inputs import names
from bot.inputs.item_names import identify
from bot.inputs.items import Entry, catalogue_key, is_known, read_entry, split_entries, usual_count
from bot.inputs.quantities import WEIGHT, normalise
from rules import InputError
from rules.core.limits import NAME_LENGTH
from rules.gear.item import COINS

_LONGEST_ENTRY = 200
# An unknown name that is longer than this, in words or in ideographs, is a sentence.
_MOST_WORDS = 9
_WORD = re.compile(r"[A-Za-z']+|[^\x00-\x7f]{1,2}")
_COIN = names.pattern_of("item", *COINS)
_SUM = re.compile(rf"([0-9][0-9,]*(?:\.[0-9]+)?) ?({_COIN})(?![a-z])[ .]*", re.IGNORECASE)
_FIGURE = re.compile(
    rf"(?i)[0-9][0-9,./]* ?(?:{_COIN}|{names.pattern_of('unit', *WEIGHT)})(?![a-z])(?! of )"
)
_COIN_FIRST = re.compile(rf"({_COIN}) ?[:=]? ?([0-9][0-9,]*(?:\.[0-9]+)?)", re.IGNORECASE)
_WITH_CONTENTS = re.compile(
    r"(?P<head>[^()\[\]]+(?:\([^()]*\))??) ?[(\[] ?"
    r"(?:(?:with|holding|carrying|contain(?:s|ing)):? |内[含有装]:?|中身:)?"
    r"(?P<contents>(?:[^()\[\]]++|\([^()]*+\))++)[)\]](?P<tail>[^()\[\]]*)"
)
_CONTAINING = re.compile(r" containing ([^;,()\[\]]{1,300})(?=[;,]|$)")
_WITH_PLACE = re.compile(
    r"(?i) ?[(\[](?P<place>(?:on|in|at|left|stored|not carried)\b[^()\[\]]*"
    r"|[^\x00-\x7f]+(?:[上里中内に]|保管|携带|せず))[)\]]"
)
_UNWORN = re.compile(r"(?i)\((?:not worn|unworn|spare|packed|unequipped|予備|备用|備用)\)")
_OF_LOAD = names.pattern_of("label", "load-word")
_LOAD_WORD = re.compile(
    rf"(?i)^(?:(?:maximum|my|{_OF_LOAD}) ){{0,2}}(?:{_OF_LOAD})"
    r"(?: (?:load|capacity|over ?head|off ground|or push))?(?: ?[:(/]|$)"
)
_NOTE = re.compile(r" [-–—]+ |: ")


def _add_sums(builder: DraftBuilder, text: str, place: Place) -> bool:
    """`12 gp 5 sp`, `10.5 gp` and `GP: 0` are coins alone."""
    simple = _COIN_FIRST.sub(r"\2 \1", text) if _COIN_FIRST.match(text) else text
    simple = names.simplified(simple)
    if _SUM.sub("", simple).strip():
        return False
    for count, coin in _SUM.findall(simple):
        builder.add_coins(names.require(coin, "item", among=COINS), leading_number(count), **place)
    return True


def _without_note(builder: DraftBuilder, entry: Entry) -> Entry:
    """`longsword - my father's` is a longsword."""
    first, *notes = _NOTE.split(entry.name, maxsplit=1)
    if not notes or catalogue_key(entry.name, builder.catalogue):
        return entry
    bare = read_entry(first, builder.catalogue)
    if not catalogue_key(bare.name, builder.catalogue):
        return entry
    count = entry.count or bare.count
    if not count and notes[0].isdecimal():
        count = int(notes[0])
    else:
        builder.remark("skipped-gear", notes[0])
    return Entry(entry.text, bare.name, count, entry.weight, entry.worth)


def is_about_load(name: str) -> bool:
    """`Lift over head` and `Current encumbrance` have a weight beside them, and are no items."""
    return _LOAD_WORD.search(names.simplified(name)) is not None


def _part_contents(builder: DraftBuilder, text: str) -> tuple[str, str]:
    """`backpack (bedroll, rope)` and `sling (10 bullets)` list more gear in their brackets."""
    found, catalogue = _WITH_CONTENTS.fullmatch(text), builder.catalogue
    if not found or names.find(text[:_LONGEST_ENTRY], "item", catalogue=catalogue):
        return text, ""
    head, contents = found["head"], found["contents"]
    key = catalogue_key(read_entry(head[:_LONGEST_ENTRY], catalogue).name, catalogue)
    if not any(map(str.isalpha, contents[:_LONGEST_ENTRY])):
        return text, ""
    # A price or a weight is the holder's own.
    parts = split_entries(contents[:_LONGEST_ENTRY], catalogue)
    parts = [one for one in parts if not _FIGURE.match(one)]
    known = [one for one in parts if is_known(one, catalogue)]
    if key is None:  # a kit that the catalogue lacks
        lists_more = len(known) > 1 and read_entry(text[:_LONGEST_ENTRY], catalogue).weight is None
    elif catalogue.gear[key].kind == "container" or "quiver" in key:
        lists_more = bool(known)
    else:
        lists_more = bool(known) and known == parts and any(map(str.isdigit, known[0]))
    if key and not lists_more and len(text) > NAME_LENGTH:
        builder.remark("skipped-text", contents)
        return head + found["tail"], ""
    return (head + found["tail"], contents) if lists_more else (text, "")


def _part_place(builder: DraftBuilder, text: str) -> tuple[str, Place | None]:
    """`tent (on the mule)` says where it is."""
    found = _WITH_PLACE.search(names.simplified(text))
    place = found and place_named(builder, found["place"])
    return (text[: found.start()] + text[found.end() :], place) if found and place else (text, None)


def _add_entry(builder: DraftBuilder, text: str, place: Place) -> int | None:
    catalogue = builder.catalogue
    entry = _without_note(builder, read_entry(text, catalogue))
    is_prose = len(_WORD.findall(entry.name.partition("(")[0])) > _MOST_WORDS
    has_figure = entry.weight or entry.worth or ":" in entry.name
    is_no_item = (is_prose and not entry.weight) or (has_figure and is_about_load(entry.name))
    if not any(map(str.isalpha, entry.name)) or (
        is_no_item and not catalogue_key(entry.name, catalogue)
    ):
        builder.remark("skipped-gear", text)
        return None
    count = entry.count or (1 if entry.weight else usual_count(entry.name, catalogue))
    weight: Fraction | None = entry.weight and entry.weight.for_one(count)
    if weight and count > 1 and entry.weight and entry.weight.each is None:
        settled = weight_of_one(entry.name, count, weight, builder.size, catalogue)
        if settled is None:
            builder.remark("assumed-each", text)
        weight = settled or weight
    worth = {"worth": entry.worth.for_one(count)} if entry.worth else {}
    if _UNWORN.search(entry.name):
        place = place | {"worn": False}
    return add_at(builder, place, entry.name, count, weight, **worth)


def add_entries(builder: DraftBuilder, text: str, place: Place | None = None) -> int | None:
    """Add each item of a written list, or remark on why not. Returns the last one's line."""
    if len(text) > limits.LIST_LENGTH:
        raise InputError("too-long", limit=limits.LIST_LENGTH)
    if not any(map(str.isalnum, text)) or names.find(text[:20], "word", among=("none",)):
        return None
    line = None
    for entry in split_entries(_CONTAINING.sub(r" [\1]", normalise(text)), builder.catalogue):
        builder.count_entry()
        if entry.startswith("~~"):  # struck out
            builder.remark("skipped-text", entry)
            continue
        try:
            own, contents = _part_contents(builder, entry)
            own, named = _part_place(builder, own[:_LONGEST_ENTRY])
            here = named or place or {}
            if not _add_sums(builder, own, here):
                line = _add_entry(builder, own, here)
                add_entries(builder, contents, within(builder, line) or here)
        except InputError as error:
            if error.key in {"too-many-lines", "too-many-entries"}:
                raise
            builder.remark("skipped-item" if error.key == "out-of-range" else "skipped-gear", entry)
    return line


def add_unlisted(builder: DraftBuilder, text: str, weight: Fraction | None = None) -> None:
    """Add a weapon or armor from a sheet's attacks or defences, unless its gear has it too."""
    name = text = text[:_LONGEST_ENTRY]
    with suppress(InputError):
        name = read_entry(text, builder.catalogue).name
    if names.find(name, "word", among=("none",)):
        return
    identity = identify(name, builder.catalogue, loosely=True)
    if identity and all(item.key != identity.key for item in builder.gear):
        if weight is None:
            add_entries(builder, text)
        else:
            builder.add_item(name, 1, weight)
    elif not identity and all(names.fold(item.name) != names.fold(name) for item in builder.gear):
        builder.remark("skipped-gear", name)
