"""A party's vehicles as they are named in a command, and hitching a team to one."""

from collections.abc import Sequence

from bot.cards.party import member_names
from bot.database.session import Session
from bot.flows.party.members import changed_rows, save_changed, visible_members
from bot.inputs import names
from bot.inputs.lists import split_names
from bot.interaction.call import Call
from bot.store import parties, undo
from bot.store.access import OpenParty
from bot.store.rights import Listing, Right, by_id, choose, named
from rules import InputError, Item, Party, hitch
from rules.core.errors import blame
from rules.parties.party import MemberId


def _vehicles(party: Party) -> list[tuple[MemberId, Item]]:
    return [(k, item) for k, one in party.members.items() for item in one.gear if item.pulled]


def _vehicles_called(text: str, party: Party) -> list[tuple[MemberId, Item]]:
    """`wagon (Bramble)` names its holder too, and `wagon` is any kind if none is plain."""
    name, _, holder = names.fold(text).removesuffix(")").partition("(")
    held = _vehicles(party)
    if holder:
        held = [(k, item) for k, item in held if names.fold(party.name_of(k)) == holder]
    exact = [
        (k, item)
        for k, item in held
        if names.fold(item.name) == name or names.is_called(name, "item", str(item.key))
    ]
    if exact or not names.is_called(name, "item", "wagon"):
        return exact
    return [(k, item) for k, item in held if item.team]


def _one_vehicle(text: str, party: Party) -> tuple[MemberId, Item]:
    found = _vehicles_called(text, party)
    if not found:
        labels = tuple(dict.fromkeys(item.label for _, item in _vehicles(party)))
        raise InputError("no-such-vehicle", text=text, suggestions=labels)
    if len({member for member, _ in found}) > 1:
        holders = tuple(dict.fromkeys(f"{text} ({party.name_of(member)})" for member, _ in found))
        raise InputError("which-vehicle", text=text, suggestions=holders)
    return found[0]


def carrier_called(text: str, mates: Sequence[Listing], party: Party) -> Listing:
    """A member, or for a vehicle the member who pulls it, whose riders sit in it."""
    if named(mates, text) or not _vehicles_called(text, party):
        return choose(mates, text)
    puller, vehicle = _one_vehicle(text, party)
    if not vehicle.carried:
        raise InputError("vehicle-left-behind", item=vehicle.label)
    return by_id(mates, puller, Right.VIEW)


async def hitch_named(
    call: Call, session: Session, opened: OpenParty, vehicle: str, animals: str
) -> tuple[Party, str, int]:
    """Hitch and store. Returns the party, a line that says so, and the key for *Undo*."""
    before, mates = opened.party, await visible_members(session, opened.id)
    with blame("vehicle"):
        owner, item = _one_vehicle(vehicle, before)
        by_id(mates, owner, Right.CHANGE)
    with blame("animals"):
        listed = split_names(animals, lambda joined: named(mates, joined))
        listed = [] if names.find(animals, "word", among=("none",)) else listed
        team = list(dict.fromkeys(choose(mates, name, Right.CHANGE).id for name in listed))
    after = hitch(before, owner, item.line, team)
    rows = [*changed_rows(before, after), undo.seat_rows(opened.id), undo.party_row(opened.id)]
    watch = await undo.watch(session, *rows)
    await save_changed(session, before, after)
    await parties.set_places(session, before, after)
    label = call.words.label(item.label)
    news = call.words("party-unhitched", item=label)
    if team:
        news = call.words("party-hitched", names=member_names(call.words, after, team), item=label)
    return after, news, await watch.keep(session)
