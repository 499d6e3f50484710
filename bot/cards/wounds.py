"""Healing and harm between journeys."""

from collections.abc import Sequence

from bot.cards.character import carrier_name
from bot.cards.figures import effect_name
from bot.cards.march import condition_line, shown_status
from bot.cards.names import member_name, member_names
from bot.cards.party_changes import pace_change, seating_changes
from bot.locales.words import Words
from bot.ui.card import Card, Tone, dotted
from rules import Character, HouseRules, Party, Target
from rules.parties.party import MemberId


def _state(words: Words, party: Party, member: MemberId) -> str:
    status = shown_status(party.members[member], party.status_of(member))
    return condition_line(words, party.condition_of(member), status)


def condition_change(words: Words, member: MemberId, before: Party, after: Party) -> str | None:
    """How a member was and is, if that differs."""
    was = _state(words, before, member)
    now = _state(words, after, member)
    return None if was == now else f"{was} → {now}"


def _hit_points_left(party: Party, member: MemberId) -> int | None:
    """For one who is alive and has lethal damage, if the sheet has hit points."""
    most = party.marcher(member).hit_points
    lethal = party.condition_of(member).lethal
    return None if most is None or not lethal or party.is_dead(member) else most - lethal


def body_lines(words: Words, party: Party, members: Sequence[MemberId]) -> list[str]:
    """Who carries the dead among them, and what the GM can do instead."""
    lines = []
    for member in filter(party.is_dead, members):
        name = member_name(party, member)
        if member in party.seats:
            lines.append(words("body-borne", name=name, bearer=carrier_name(words, party, member)))
        elif party.living:
            lines.append(words("body-too-heavy", name=name))
    return [*lines, words("body-choices")] if lines else []


def wounds_card(
    words: Words,
    title: str,
    members: Sequence[MemberId],
    before: Party,
    after: Party,
    house: HouseRules,
    *,
    is_on_foot: bool = True,
) -> Card:
    """How each of those members was, and is. A party that is carried has no pace of its own."""
    lines = []
    for member in members:
        text = condition_change(words, member, before, after) or _state(words, after, member)
        if (left := _hit_points_left(after, member)) is not None:
            text = dotted(text, words("wounds-left", n=words.number(left)))
        lines.append(words("labelled", label=member_name(after, member), text=text))
    gained = {
        key: after.condition_of(key).damage - before.condition_of(key).damage for key in members
    }
    hurt = [member for member in members if gained[member] > 0]
    changed = [key for key in members if after.condition_of(key) != before.condition_of(key)]
    card = Card(title, lines[0])
    if len(lines) > 1:
        if len(changed) > 1:
            card.answer = words("wounds-harmed" if hurt else "wounds-healed", n=len(changed))
        else:
            card.answer = lines[members.index(changed[0])] if changed else words("wounds-none")
        card.add_list(words("lifespans-members"), *lines)
    if any(after.status_of(member).collapsed for member in members):
        card.tone = Tone.DIRE
    if unknown := [member for member in hurt if after.members[member].hit_points is None]:
        card.note(words("wounds-no-hit-points", names=member_names(words, after, unknown)))
    if dying := [member for member in hurt if (_hit_points_left(after, member) or 0) < 0]:
        card.note(words("wounds-dying", names=member_names(words, after, dying)))
    if any(before.is_dead(member) and not after.is_dead(member) for member in members):
        card.note(words("wounds-raise-costs"), *seating_changes(words, before, after))
    card.note(pace_change(words, before, after, house) if is_on_foot else None)
    return card.add_list(words("body-title"), *body_lines(words, after, members))


def negative_levels_line(words: Words, sheet: Character) -> str | None:
    """What they cost it, if it has any."""
    levels = sheet.derived.total(Target.NEGATIVE_LEVELS)
    return words("wounds-negative-levels", n=levels) if levels else None


def ordeal_lines(words: Words, body: Character, raised: Character) -> list[str]:
    """What being raised has left on it."""
    gained = [effect for effect in raised.effects if effect not in body.effects]
    drain = [effect_name(words, effect) for effect in gained if not effect.is_damage]
    if not drain:
        return []
    lines = [f"**{words.join(drain)}**", negative_levels_line(words, raised)]
    if raised.hit_points:
        most = raised.derived.hit_points or 0
        lines.append(words("wounds-most", before=raised.hit_points, after=most))
    return [dotted(*lines), words("effect-is-drain")]
