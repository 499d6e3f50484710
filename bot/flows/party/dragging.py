"""`/party drag`: what is to be moved, and by whom."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from bot.cards.drag import drag_card
from bot.cards.gear import counted
from bot.cards.names import member_name, member_names, some_names
from bot.inputs import names
from bot.inputs.gear.clauses import Clause, Figure, clause_of
from bot.inputs.gear.counts import split_count
from bot.inputs.gear.items import read_items
from bot.inputs.gear.tokens import tokenise
from bot.inputs.lists import split_names
from bot.inputs.owned_gear import OwnedGear
from bot.inputs.quantities import NUMERAL, WEIGHT, normalise, read_weight, unit_pattern
from bot.interaction.call import Call, read
from bot.interaction.completions import Offer
from bot.interaction.saved_completions import from_store
from bot.store import piles
from bot.store.access import Need, OpenParty, open_party
from bot.store.reads import Reads
from bot.store.rights import (
    Listing,
    choose,
    choose_each,
    means_party,
    meant,
    named,
    visible_members,
)
from bot.ui.card import Card, dotted
from rules import Character, InputError, Party, Size, limits
from rules.core.errors import require_range
from rules.core.tables import SIZES
from rules.gear.holder import Holder, move
from rules.gear.packing import Gear, Packing
from rules.parties.dragging import Ground, shifting
from rules.parties.party import MemberId

_WEIGHT = re.compile(rf"-?{NUMERAL} ?(?:{unit_pattern(*WEIGHT)})?\.?", re.IGNORECASE)
_FIGURE_IN_A_NAME = re.compile(r"\d|\ba half\b|^半[的の]?|半$", re.IGNORECASE)
_FALLEN = re.compile(
    "^(?:an? |the |一具)?(?:dead |unconscious |fallen |死んだ|気絶した|倒れた|死掉的|昏迷的|死)?"
    "|の死体$|的?尸体$|'s (?:body|corpse)$",
    re.IGNORECASE,
)
_Finder = Callable[[Sequence[Listing], str], list[Listing]]


class _Load(NamedTuple):
    """What is to be moved, which may be `members`. Its `label` is escaped.

    A body of unknown weight `is_typical` of its size. If a member has it, `unladen` has that
    one's sheet without it.
    """

    pounds: Fraction
    label: str | None = None
    members: tuple[MemberId, ...] = ()
    is_typical: bool = False
    unladen: Mapping[MemberId, Character] = {}


def _among(text: str, call: Call, gear: Gear) -> _Load:
    """Containers go with what is in them."""
    drawn = OwnedGear(gear, call.catalogue).drawn(text, None)
    packing = Packing(gear, call.house)
    within = {inner.line for item, _ in drawn for inner, _ in packing.walk(item.line)}
    pounds = sum(
        packing.weight_of(item.but(quantity=count))
        for item, count in drawn
        if item.line not in within
    )
    label = some_names(call.words, (counted(call.words, *line) for line in drawn))
    return _Load(Fraction(pounds), label)


def _without(text: str, call: Call, sheet: Character) -> Character:
    """It puts that down, with whatever is in it. A vehicle is no part of its load, and stays."""
    drawn = OwnedGear(sheet.gear, call.catalogue).drawn(text, None)
    unladen, _ = move(sheet, Holder(), [(item, count) for item, count in drawn if not item.pulled])
    return unladen


def _of_a_member(text: str, call: Call, party: Party) -> _Load | None:
    """Gear that one of the party has, with what is in it. Several must all weigh the same."""
    loads = {}
    for member, sheet in party.members.items():
        with suppress(InputError):
            loads[member] = _among(text, call, sheet.gear)
    if len({load.pounds for load in loads.values()}) > 1:
        holders = tuple(map(party.name_of, loads))
        raise InputError("drag-whose", text=text, names=holders)
    if len(loads) != 1:
        return next(iter(loads.values()), None)
    [(member, load)] = loads.items()
    label = dotted(load.label, member_name(party, member))
    return load._replace(label=label, unladen={member: _without(text, call, party.members[member])})


def _creatures(text: str, call: Call) -> _Load | None:
    def kind_of(name: str) -> str | None:
        return names.find_animal(_FALLEN.sub("", name), call.catalogue)

    name, count = split_count(text, kind_of)
    key = kind_of(name)
    if key is None:
        return None
    typical = SIZES[call.catalogue.animals[key].size].body_weight
    label = call.words.name("animal", key)
    if count:
        label = call.words("gear-count", n=count, item=label)
    return _Load(typical * (count or 1), label, is_typical=True)


def _members(
    text: str, call: Call, party: Party, mates: Sequence[Listing], find: _Finder
) -> _Load | None:
    """Their bodies and their gear, if `find` knows each name."""

    def bare(name: str) -> str:
        return name if find(mates, name) else _FALLEN.sub("", name)

    entries = split_names(text, lambda name: find(mates, bare(name)))
    if not all(find(mates, bare(name)) for name in entries):
        return None
    members = tuple(dict.fromkeys(choose(mates, bare(name)).id for name in entries))
    sheets = [party.members[member] for member in members]
    laden = [sheet.derived.laden(sheet.condition.fatigue, call.house) for sheet in sheets]
    pounds = sum((body.total - (body.pulled or 0) for body in laden), Fraction(0))
    is_typical = any(sheet.body_weight is None for sheet in sheets)
    return _Load(pounds, member_names(call.words, party, members), members, is_typical)


def _typed_gear(text: str, call: Call) -> _Load | None:
    """As it would be put on the pile, if all of it has a weight."""
    listed = read_items(text, Size.MEDIUM, catalogue=call.catalogue)
    is_unweighed = any(doubt.key == "not-weighed" for doubt in listed.doubts)
    if listed.unread or is_unweighed or not listed.items:
        return None
    for item in listed.items:
        if not item.key and _FIGURE_IN_A_NAME.search(item.name or ""):
            raise InputError("drag-figure-unread", text=item.name or "")
    packing = Packing((), call.house)
    label = some_names(call.words, (counted(call.words, item) for item in listed.items))
    return _Load(packing.weight_of_all(listed.items), label)


def _bare_weight(text: str) -> _Load | None:
    """`300`, `150 kg` or `half a ton`, with no name."""
    if _WEIGHT.fullmatch(normalise(text)):
        return _Load(read_weight(text))
    match clause_of(tokenise(text)):
        case Clause(words=[], figures=[Figure(measure="weight", amount=pounds)]):
            require_range(None, pounds, 0, limits.POUNDS)
            return _Load(pounds)
    return None


def _described(text: str, call: Call, party: Party) -> _Load | None:
    """Something that is not on the pile: a weight, a creature, a member's gear, or any other."""
    return (
        _bare_weight(text)
        or _creatures(text, call)
        or _of_a_member(text, call, party)
        or _typed_gear(text, call)
    )


def _load(
    text: str, call: Call, reads: Reads, opened: OpenParty, mates: Sequence[Listing]
) -> _Load:
    """Part of a member's name comes last, so `wolf` is any wolf though one is called Grey Wolf."""
    if members := _members(text, call, opened.party, mates, named):
        return members
    try:
        return _among(text, call, piles.load(reads, opened).gear)
    except InputError as error:
        if typed := _described(text, call, opened.party):
            return typed
        if members := _members(text, call, opened.party, mates, meant):
            return members
        if error.key != "item-not-held":
            error.option = None
            raise
        near = names.nearest_names(text, (mate.name for mate in mates))
        suggestions = near or error.values["suggestions"]
        raise InputError("nothing-to-drag", text=text, suggestions=suggestions) from None


def _helpers(text: str, call: Call, party: Party, mates: Sequence[Listing]) -> list[MemberId]:
    """Members by name, or all of one kind of animal. `the horses` are light and heavy alike."""
    if means_party(mates, text):
        return list(party.members)
    name = re.sub("(?i)^(?:all )?the ", "", text)
    kind = None if named(mates, text) else names.find_animal(name, call.catalogue)
    kinds = {kind} if kind else set()
    if kind == "light-horse" and not names.is_shown_as(name, "animal", kind):
        kinds.add("heavy-horse")
    animals = [member for member, sheet in party.members.items() if sheet.animal in kinds]
    return animals or [mate.id for mate in choose_each(mates, text)]


def answer(call: Call, reads: Reads, what: str, by: str | None, ground: Ground) -> Card:
    """Those who are named all help. Otherwise it looks for the fewest who can."""
    opened = open_party(reads, need=Need.INSIDER)
    party = opened.party
    mates = [mate for mate in visible_members(reads, opened.id) if mate.id in party.members]
    load = read("what", _load, what, call, reads, opened, mates)
    if not load.pounds:
        raise InputError("drag-weightless", "what")
    chosen = read("by", _helpers, by, call, party, mates)
    helpers = [member for member in chosen or party.members if member not in load.members]
    if not helpers:
        raise InputError("nobody-to-drag")
    found = shifting(
        party.including(load.unladen),
        load.pounds,
        helpers,
        ground,
        call.house,
        all_together=bool(by),
    )
    card = drag_card(call.words, party, load.label, load.pounds, ground, found)
    unable = [member for member in helpers if party.status_of(member).collapsed]
    if by and unable:
        listed = some_names(call.words, (member_name(party, member) for member in unable))
        card.note(call.words("drag-unable", names=listed))
    if load.is_typical:
        card.note(call.words("drag-typical-weight"))
    return card


@from_store
def things_to_drag(call: Call, reads: Reads, typed: str) -> list[Offer]:
    """The pile, heaviest first, and the members. A weight stands as it was typed."""
    opened = open_party(reads, need=Need.INSIDER)
    gear = sorted(piles.load(reads, opened).gear, key=lambda item: -item.weight)
    things = [item.name or call.words.typed_name("item", str(item.key)) for item in gear]
    labels = [*things, *map(opened.party.name_of, opened.party.members)]
    offers = names.ranked_names(typed, labels)
    return [typed, *offers] if re.search(r"\d", typed) else [*offers]
