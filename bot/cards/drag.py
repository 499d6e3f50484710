"""Who can shift one heavy thing."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from bot.cards.names import member_name, member_names
from bot.locales.words import Words
from bot.ui.card import Card, Tone, dotted
from rules import HouseRules, Party
from rules.core.units import miles_per_day
from rules.gear.packing import carried_vehicles
from rules.parties.dragging import Crew, Effort, Ground, Shifting, shifting
from rules.parties.party import MemberId


def _crew_name(words: Words, party: Party, crew: Crew) -> str:
    """All of them, since the table must know who is needed."""
    names = words.join(member_name(party, member) for member in crew.members)
    return names if len(crew.members) == 1 else words("drag-together", names=names)


def _answer(words: Words, party: Party, crew: Crew) -> str:
    name = _crew_name(words, party, crew)
    return words(f"drag-can-{crew.effort}", names=name, speed=words.feet(crew.speed))


def _unloading_line(words: Words, party: Party, crew: Crew) -> str | None:
    """Those whose riders or vehicle are not counted, and so must be left."""
    pullers = {
        *party.hitched,
        *(key for key in crew.members if carried_vehicles(party.members[key].gear)),
    }
    busy = [member for member in crew.members if party.riders_of(member) or member in pullers]
    return words("drag-unloading", names=member_names(words, party, busy)) if busy else None


def _effort_lines(words: Words, party: Party, crews: Sequence[Crew]) -> list[str]:
    """Those who can do it alone share a line with others as fast."""
    alone_at: defaultdict[int, list[MemberId]] = defaultdict(list)
    for crew in crews:
        if len(crew.members) > 1:
            return [dotted(_crew_name(words, party, crew), words.feet(crew.speed))]
        alone_at[crew.speed] += crew.members
    return [
        dotted(
            words("drag-alone", names=member_names(words, party, members), n=len(members)),
            words.feet(speed),
        )
        for speed, members in alone_at.items()
    ]


def _add_spare(words: Words, card: Card, party: Party, found: Shifting) -> None:
    helpers = dict.fromkeys(member for spare in found.spare.values() for member in spare)
    lines = (
        words(
            "labelled",
            label=member_name(party, member),
            text=words.pounds(*(found.spare[effort].get(member, 0) for effort in Effort)),
        )
        for member in helpers
    )
    card.add_details(words("drag-spare"), *lines)


def drag_card(
    words: Words, party: Party, label: str | None, pounds: Fraction, ground: Ground, found: Shifting
) -> Card:
    """The fastest way first, and then each way that there is. `label` is escaped already."""
    on_ground = None if ground == Ground.NORMAL else words(f"drag-ground-{ground}")
    title = dotted(words("drag-title"), label, words.pounds(pounds), on_ground)
    if not found.crews:
        most = max(sum(spare.values()) for spare in found.spare.values())
        card = Card(title, words("drag-too-heavy", weight=words.pounds(most)), Tone.DIRE)
    else:
        best = found.crews[0]
        card = Card(title, _answer(words, party, best))
        card.note(_unloading_line(words, party, best))
        if best.effort != Effort.STAGGER:
            card.note(words("drag-overland", miles=words.miles(miles_per_day(best.speed))))
    is_carried = any(crew.effort == Effort.CARRY for crew in found.crews)
    card.note(
        words("drag-on-normal-ground") if ground == Ground.NORMAL and not is_carried else None
    )
    for effort in Effort:
        crews = [crew for crew in found.crews if crew.effort == effort]
        card.add_list(words(f"drag-{effort}"), *_effort_lines(words, party, crews))
    _add_spare(words, card, party, found)
    return card.add_details(words("rulings"), words("drag-ruling"), words("drag-staggering"))


def drag_hint(
    words: Words, party: Party, house: HouseRules, label: str, pounds: Fraction
) -> str | None:
    """For something that a haul leaves behind, if it can be dragged. `label` is escaped already."""
    crews = shifting(party, pounds, party.members, house=house).crews if pounds else []
    for crew in crews:
        if crew.effort == Effort.DRAG:
            names = _crew_name(words, party, crew)
            return words("drag-hint", item=label, names=names, speed=words.feet(crew.speed))
    return None
