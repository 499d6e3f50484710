"""`/journey heal` and `/journey harm`: on one, a list or the party, on the road or off it."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bot.cards.errors import explain
from bot.cards.journey_steps import left_unhealed
from bot.cards.wounds import body_lines, wounds_card
from bot.flows.journey import wounds
from bot.flows.journey.live import LIVE_JOURNEY
from bot.flows.journey.orders import Order, take_order, traveller_called
from bot.interaction.call import Call, read
from bot.interaction.replies import Reply
from bot.locales.words import plain
from bot.store import journeys
from bot.store.access import Need, OpenParty, open_party
from bot.store.change import Change
from bot.store.rights import means_party, names_in, visible_members
from bot.ui.card import dotted
from rules import InputError, Journey, Party, Step, harm_traveller, heal_traveller, outlook
from rules.core import limits
from rules.core.dice import roll_formula
from rules.core.errors import blame
from rules.parties.party import MemberId
from rules.parties.wounds import harm_member, heal_member

_LETHAL = re.compile("lethal|致[命傷伤]", re.IGNORECASE)


class _Patients(NamedTuple):
    """Whom `character` means. Hired mounts count among the `living`."""

    opened: OpenParty
    living: list[MemberId]
    dead: list[MemberId]
    are_travelling: bool


def _patients(change: Change, text: str) -> _Patients:
    opened = open_party(change, need=Need.INSIDER)
    party = opened.party
    saved = journeys.under_way(change, opened)
    mates = visible_members(change, opened.id)
    members: list[MemberId] = []
    for name in read("character", partial(names_in, mates), text):
        if means_party(mates, name):
            members += party.members
        else:
            members.append(traveller_called(change, opened.id, saved, "character", name))
    if not members:
        raise InputError("party-empty")
    members = list(dict.fromkeys(members))
    dead = [member for member in members if member in party.members and party.is_dead(member)]
    living = [member for member in members if member not in dead]
    return _Patients(opened, living, dead, saved is not None)


def _in_one_step(
    members: Sequence[MemberId], treat: Callable[[Journey, Party, MemberId], tuple[Journey, Step]]
) -> Order:
    def order(journey: Journey, party: Party) -> tuple[Journey, Step]:
        steps = []
        for member in members:
            journey, step = treat(journey, party, member)
            steps.append(step)
        changes = {key: change for each in steps for key, change in each.changes.items()}
        return journey, step.but(changes=changes)

    return order


def _on_the_road(
    call: Call, change: Change, opened: OpenParty, members: Sequence[MemberId], order: Order
) -> Reply:
    """What has become of those members. Hired mounts are shown on the journey's card alone."""
    words = call.words
    live, scene = take_order(call, change, order, need=Need.INSIDER)
    if not opened.party.members.keys() >= set(members):
        return LIVE_JOURNEY.posted(call, live, scene)
    assert live.last is not None
    step = live.last.step
    title = words(f"step-{step.action}")
    ahead = outlook(live.state, scene.party, call.house)
    is_on_foot = ahead.convoy.pace.leg.is_walked
    card = wounds_card(
        words, title, members, opened.party, scene.party, call.house, is_on_foot=is_on_foot
    )
    card.note(left_unhealed(words, step))
    halt = ahead.halt
    if halt and not (halt.key == "halted-dead" and body_lines(words, scene.party, members)):
        card.note(f"**{explain(words, halt)}**")
    return LIVE_JOURNEY.aside(call, live, scene, card)


def points(call: Call, amount: int | None, dice: str | None) -> tuple[int | None, str | None]:
    """The `amount` or else the total of the `dice`, and a line that shows their roll."""
    if dice is None:
        return amount, None
    if amount is not None:
        raise InputError("amount-or-dice")
    with blame("dice"):
        result = roll_formula(dice, call.rng)
    request = result.request
    if request.repeats > 1 or request.comparison or request.private:
        raise InputError("dice-not-a-sum", "dice")
    if _LETHAL.search(request.label):
        raise InputError("lethal-is-an-option", "dice")
    total = result.rolls[0].total
    if not 1 <= total <= limits.HIT_POINTS:
        raise InputError("dice-out-of-range", "dice", total=total, limit=limits.HIT_POINTS)
    call.note_unused("label", request.unused)
    return total, dotted(plain(request.label, 40), f"🎲 {plain(str(request))} = **{total}**")


def heal(call: Call, change: Change, text: str, amount: int | None) -> Reply:
    """Each by that much, for anyone in the party. For the dead, the GM is asked what is meant."""
    opened, living, dead, are_travelling = _patients(change, text)
    party = opened.party
    if not living or (dead and amount is None):
        return wounds.offer_raising(call, opened, dead)
    if amount is None:
        raise InputError("heal-needs-amount", "amount")
    call.note_unused("dead", map(party.name_of, dead))
    if are_travelling:
        order = _in_one_step(living, partial(heal_traveller, amount=amount))
        return _on_the_road(call, change, opened, living, order)
    for member in living:
        party = heal_member(party, member, amount)
    return wounds.save_wounds(call, change, opened, party, "step-heal", living)


def harm(call: Call, change: Change, text: str, amount: int | None, *, lethal: bool) -> Reply:
    """Each by that much. A player may record what their own characters have taken."""
    if amount is None:
        raise InputError("amount-or-dice")
    opened, living, dead, are_travelling = _patients(change, text)
    if any(opened.owners.get(member) != call.caller.user_id for member in living):
        change.require(Need.GM, opened.id)
    party = opened.party
    if not living:
        raise InputError("is-dead", name=party.name_of(dead[0]))
    call.note_unused("dead", map(party.name_of, dead))
    if are_travelling:
        order = _in_one_step(living, partial(harm_traveller, amount=amount, lethal=lethal))
        return _on_the_road(call, change, opened, living, order)
    for member in living:
        party = harm_member(party, member, amount, lethal=lethal)
    return wounds.save_wounds(call, change, opened, party, "step-harm", living)
