"""Who takes part in a march or a chase: typed creatures, saved characters and the party."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from bot.database.transactions import StorageUnavailable
from bot.inputs import names
from bot.inputs.creatures import Entry, each_creature, may_name_anyone, read_entry
from bot.inputs.lists import split_names
from bot.inputs.runners import with_skills
from bot.interaction.call import Call
from bot.store import characters
from bot.store.access import Need, OpenParty, open_party, party_if_any
from bot.store.reads import Reads
from bot.store.rights import Listing, choose, meant, named, visible
from rules import Catalogue, Character, Condition, HouseRules, InputError, Marcher, Party, Runner
from rules.core import limits
from rules.core.errors import blame
from rules.creatures.abilities import Ability
from rules.creatures.condition import RESTED, Status
from rules.parties.party import MemberId
from rules.parties.runners import runner_of


@dataclass(frozen=True)
class Participant:
    """A typed creature, or saved `members` who go as one because one carries the others.

    `stock` is the catalogue's figures, for a creature that was typed by its name alone.
    """

    entry: Entry
    party: Party | None = None
    members: tuple[MemberId, ...] = ()
    stock: Character | None = None

    @property
    def bearer(self) -> MemberId | None:
        """The saved one whose feet are on the ground."""
        return self.party.bearer_of(self.members[0]) if self.party else None

    @property
    def carried(self) -> list[str]:
        """The names of those among them who ride."""
        if self.party is None:
            return []
        return [self.party.name_of(member) for member in self.members if member in self.party.seats]

    @property
    def condition(self) -> Condition:
        """How worn the one on its feet is. A typed creature is rested."""
        if self.party and self.bearer is not None:
            return self.party.condition_of(self.bearer)
        return RESTED

    def marcher(self, *, hit_points: int | None, endurance: bool, ridden: bool) -> Marcher:
        """The keywords are the command's figures, which a creature's own beat."""
        entry = self.entry
        if self.party and self.bearer is not None:
            own = self.party.marcher(self.bearer)
        elif self.stock:
            own = self.stock.marcher()
        else:
            assert entry.ability is not None
            own = Marcher(entry.ability, entry.name, ridden=ridden)
        return replace(
            own,
            hit_points=entry.hit_points or own.hit_points or hit_points,
            endurance=entry.endurance or own.endurance or endurance,
            ridden=entry.ridden or own.ridden or ridden,
        )

    def runner(
        self, kind: Literal["short", "long"], speed: int | None, house: HouseRules
    ) -> Runner:
        """Its figures in a chase. `speed` is the command's, which a creature's own beats."""
        if self.party:
            own = runner_of(self.party, self.members[0], kind, house)
            own = replace(own, name=runner_name(self.party, self.members))
        elif self.stock:
            own = runner_of(Party({0: self.stock}), 0, kind, house)
        else:
            assert self.entry.ability is not None
            own = Runner(self.entry.ability.modifier, self.entry.name)
        if self.entry.speed is not None:
            return replace(own, speed=self.entry.speed)
        return own if speed is None or self.party else replace(own, speed=speed)


def runner_name(party: Party, members: Sequence[MemberId]) -> str:
    """One name for those who go together."""
    return " + ".join(party.name_of(member) for member in members if member in party.members)


@dataclass
class Participants:
    """The creatures of each option.

    `unsaved` is set if the database was down, and names were taken as they were typed.
    """

    sides: dict[str, list[Participant]] = field(default_factory=dict)
    unsaved: bool = False

    @property
    def everyone(self) -> list[Participant]:
        """In the order of the options."""
        return [actor for side in self.sides.values() for actor in side]


def party_here(call: Call, reads: Reads) -> OpenParty | None:
    """This channel's party, if any. The database is read only where there has been one."""
    return party_if_any(reads) if call.services.channels.may_have_party(call.caller) else None


def _is_party(text: str) -> bool:
    return names.is_called(text, "word", "party")


def _is_saved(listings: Sequence[Listing], entry: Entry) -> bool:
    """Some words of a name will do, unless they are a kind of creature or the party."""
    matching = named if entry.kind or _is_party(entry.name) else meant
    return entry.ability is None and bool(matching(listings, entry.name))


def _entries(
    text: str, catalogue: Catalogue, skills: bool, listings: Sequence[Listing] = ()
) -> list[Entry]:
    """A saved character's name is matched first, even one like `Guard 2`."""

    def is_saved(name: str) -> bool:
        return bool(named(listings, name))

    def read_one(piece: str) -> Entry:
        return Entry(piece, piece) if is_saved(piece) else read_entry(piece, catalogue)

    pieces = split_names(text, is_saved)
    if len(pieces) > limits.CREATURES:
        raise InputError("creature-count", limit=limits.CREATURES)
    if skills:
        return each_creature(with_skills(pieces, read_one, is_saved))
    return each_creature([read_one(piece) for piece in pieces])


def _typed(entry: Entry, call: Call, listings: Sequence[Listing] = ()) -> Participant:
    if entry.kind:
        number = re.search(r" [0-9]+$", entry.name)
        name = call.words.typed_name("animal", entry.kind)[:70] + (number[0] if number else "")
        stock = Character(name=name).edited(animal=entry.kind, catalogue=call.catalogue)
        return Participant(entry, stock=stock)
    if entry.ability is None:
        if _is_party(entry.name):
            raise InputError("no-party")
        mates = names.nearest_names(entry.name, (listing.name for listing in listings))
        if entry.totals and not mates:
            call.note_unused("general-modifier", [entry.name])
            return Participant(replace(entry, ability=Ability(modifier=0)))
        suggestions = mates or names.near_misses(entry.name, "animal", catalogue=call.catalogue)
        raise InputError("creature-needs-ability", text=entry.text, suggestions=suggestions)
    return Participant(entry)


def _is_out_cold(party: Party, member: MemberId) -> bool:
    return party.status_of(member) == Status.UNCONSCIOUS


def _require_able(party: Party, member: MemberId, *, running: bool) -> None:
    """Refuse one who is dead, and if `running`, the unconscious too."""
    party.require_alive(member)
    name = party.name_of(member)
    bearer = party.bearer_of(member)
    if running and _is_out_cold(party, member):
        raise InputError("is-unconscious", name=name)
    if running and _is_out_cold(party, bearer):
        raise InputError("unconscious-mount", name=name, mount=party.name_of(bearer))


def _whole_party(call: Call, entry: Entry, party: Party, *, running: bool) -> list[Participant]:
    """Without its dead, and if `running`, without its unconscious."""
    if not party.members:
        raise InputError("party-empty")
    living = party.living
    if not living:
        raise InputError("all-dead")
    out_cold = [member for member in living if running and _is_out_cold(party, member)]
    able = [member for member in living if member not in out_cold]
    if not able:
        raise InputError("none-conscious")
    for member in able:
        _require_able(party, member, running=running)
    call.note_unused("dead", map(party.name_of, filter(party.is_dead, party.members)))
    call.note_unused("unconscious", map(party.name_of, out_cold))
    able_riders = [rider for rider in party.seats if rider in able]
    actors = []
    for walker in party.walkers:
        if walker not in able:
            continue
        riders = tuple(rider for rider in able_riders if party.bearer_of(rider) == walker)
        mounted = riders and party.members[walker].is_beast
        actors.append(Participant(entry, party, riders if mounted else (walker, *riders)))
    return actors


def _gather(
    call: Call, reads: Reads, lists: Mapping[str, str], *, skills: bool, running: bool
) -> Participants:
    listings = visible(reads)
    participants = Participants()
    for option, text in lists.items():
        side = participants.sides[option] = []
        with blame(option):
            for entry in _entries(text, call.catalogue, skills, listings):
                if _is_saved(listings, entry):
                    saved = characters.load(reads, choose(listings, entry.name))
                    _require_able(saved.party, saved.id, running=running)
                    side.append(Participant(entry, saved.party, (saved.id,)))
                elif entry.ability is None and _is_party(entry.name):
                    opened = open_party(reads, need=Need.INSIDER)
                    nameless = replace(entry, name="")
                    side += _whole_party(call, nameless, opened.party, running=running)
                else:
                    side.append(_typed(entry, call, listings))
    call.note_unused("repeated", _keep_each_once(participants))
    return participants


def _keep_each_once(participants: Participants) -> list[str]:
    """One who is named leaves `party`, so the party can chase one of its own.

    Returns the entries whose own figures were dropped, as they name someone a second time.
    """
    dropped = []
    claimed = {actor.bearer for actor in participants.everyone if actor.entry.name}
    for side in participants.sides.values():
        kept: dict[object, Participant] = {}
        for place, actor in enumerate(side):
            if actor.bearer is None:
                kept[place, None] = actor
            elif actor.entry.name or actor.bearer not in claimed:
                first = kept.get(actor.bearer, actor)
                if actor.entry.figures - first.entry.figures:
                    dropped.append(actor.entry.text)
                together = tuple(dict.fromkeys(first.members + actor.members))
                kept[actor.bearer] = replace(first, members=together)
        side[:] = kept.values()
    return dropped


def _as_typed(
    call: Call, lists: Mapping[str, str], skills: bool, outage: StorageUnavailable | None = None
) -> Participants:
    """With no saved character among them. In an `outage`, a bare name may have been one."""
    participants = Participants(unsaved=outage is not None)
    for option, text in lists.items():
        with blame(option):
            entries = _entries(text, call.catalogue, skills)
        if outage and any(entry.ability is None and entry.kind is None for entry in entries):
            raise outage
        with blame(option):
            participants.sides[option] = [_typed(entry, call) for entry in entries]
    return participants


def read_participants(
    call: Call, reads: Reads, *, skills: bool = False, running: bool = False, **lists: str
) -> Participants:
    """The creatures in each option, by its name. With `skills`, each may add its own totals.

    Those who are `running` must be conscious.
    """
    if not (call.caller.guild_id and any(map(may_name_anyone, lists.values()))):
        return _as_typed(call, lists, skills)
    try:
        return _gather(call, reads, lists, skills=skills, running=running)
    except StorageUnavailable as outage:
        return _as_typed(call, lists, skills, outage)
