"""Who is on a journey, for its card: their wear, their wants, their watches and their dead."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from bot.cards.figures import effect_name
from bot.cards.march import condition_line, shown_status, worn_lines
from bot.cards.names import some_names
from bot.locales.words import Words
from bot.ui.card import Card, dotted
from rules import (
    Condition,
    Journey,
    Party,
    Status,
)
from rules.core.modifiers import SCORES
from rules.creatures.condition import RESTED, status_of
from rules.overland.day.nights import watches_of
from rules.overland.road import travellers
from rules.parties.party import MemberId


def everyone_on(
    journey: Journey, party: Party, names: Mapping[MemberId, str]
) -> list[tuple[str, Condition, Status]]:
    """Each traveller's name, condition and status."""
    everyone = []
    conditions = journey.conditions_with(party)
    for member, marcher in travellers(party, journey.route, conditions).items():
        condition = conditions.get(member, RESTED)
        status = status_of(marcher, condition)
        if member in party.members:
            status = shown_status(party.members[member], status)
        everyone.append((names[member], condition, status))
    return everyone


def traveller_lines(
    words: Words, journey: Journey, party: Party, names: Mapping[MemberId, str]
) -> list[str]:
    """One for each, with its hit points and its mount."""
    lines = []
    marchers = travellers(party, journey.route, journey.conditions_with(party))
    standing = zip(marchers.items(), everyone_on(journey, party, names), strict=True)
    for (member, marcher), (name, condition, status) in standing:
        mount = party.seats.get(member)
        text = dotted(
            condition_line(words, condition, status),
            words("sheet-hp", n=marcher.hit_points) if marcher.hit_points else None,
            words("party-rides", mount=names[mount]) if mount else None,
        )
        lines.append(words("labelled", label=name, text=text))
    return lines


def want_lines(
    words: Words, journey: Journey, party: Party, names: Mapping[MemberId, str]
) -> list[str]:
    """Who has gone without water or food, and for how long."""
    lines = []
    larder = journey.larder
    for kind, days_without in (("water", larder.without_water), ("food", larder.without_food)):
        alike = defaultdict(list)
        for member in party.living if days_without else ():
            if member in days_without:
                alike[days_without[member]].append(names[member])
        for days, theirs in alike.items():
            time = words.duration(0, days)
            lines.append(words(f"journey-no-{kind}", names=some_names(words, theirs), time=time))
    return lines


def add_wear(
    words: Words, card: Card, everyone: Sequence[tuple[str, Condition, Status]], wants: list[str]
) -> None:
    """Nobody is called fresh while anyone `wants` for food, water or a score."""
    worn = [entry for entry in everyone if entry[1].damage or entry[2] != Status.FRESH]
    if wants:
        wounds = worn_lines(words, worn)
        has_anyone_fallen = any(status.collapsed for *_, status in worn)
        lines = wounds + wants if has_anyone_fallen else wants + wounds
        card.add_list(words("journey-travellers"), *lines)
    elif worn:
        card.add_list(words("journey-travellers"), *worn_lines(words, everyone))
    elif everyone:
        card.note(words("all-fresh"))


def watches_line(
    words: Words, journey: Journey, party: Party, names: Mapping[MemberId, str]
) -> str | None:
    """Their order, on a journey that keeps any."""
    if not (journey.wilds.night_encounters or journey.wilds.watches):
        return None
    awake = [member for member in party.members if not party.status_of(member).collapsed]
    watches = watches_of(journey.wilds, party, awake)
    turns = (words.join(names[member] for member in watch) for watch in watches)
    return words("journey-watches", watches=" → ".join(turns)) if watches else None


def bearer_lines(words: Words, party: Party, names: Mapping[MemberId, str]) -> list[str]:
    """Who carries each of the dead."""
    return [
        words("journey-carries-body", bearer=names[bearer], name=names[member])
        for member, bearer in party.seats.items()
        if party.is_dead(member)
    ]


def ability_damage_lines(words: Words, party: Party, names: Mapping[MemberId, str]) -> list[str]:
    """For each of the living who has any, or any drain or negative levels."""
    lines = []
    for member, sheet in party.members.items():
        damage = [effect for effect in sheet.effects if effect.is_in_points]
        if damage and not party.is_dead(member):
            text = words.bare_list(effect_name(words, effect) for effect in damage)
            points = {effect.number if effect.is_damage else None for effect in damage}
            if len(damage) == len(SCORES) and points == {damage[0].number}:
                text = words("journey-every-score", n=damage[0].number or 0)
            lines.append(words("labelled", label=names[member], text=text))
    return lines
