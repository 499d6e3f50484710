"""Effects: what putting one on or taking it off has changed, and who is under which."""

from collections.abc import Sequence

from bot.cards.figures import changed_figures, effect_name, modifier_lines, modifier_text
from bot.cards.load import capacity_lines, limits_line, speed_lines
from bot.cards.party import member_names
from bot.locales.words import Words, plain
from bot.ui.card import Card, dotted
from rules import Burden, Effect, HouseRules, Party, party_pace
from rules.parties.burdens import burden_of
from rules.parties.party import MemberId


def _without_figures(words: Words, effect: Effect, party: Party, member: MemberId) -> str:
    """What an effect that changes no figure does, or why it does nothing."""
    boons = [
        modifier_text(words, modifier)
        for modifier in effect.modifiers
        if words.has(f"boon-{modifier.target}")
    ]
    disks = (item.holds for item in party.members[member].gear if item.key == effect.source.key)
    if effect.source.kind == "effect" and (holds := next(disks, None)):
        return words("effect-container", weight=words.pounds(holds))
    if boons:
        return words("list-separator").join(boons)
    status = party.status_of(member)
    if status.collapsed:
        return words("effect-on-collapsed", status=words(f"status-{status}"))
    return words("effect-outdone")


def _load_changes(words: Words, was: Burden, now: Burden) -> list[str]:
    changes = []
    if was.report.load != now.report.load:
        before = words.name("load", was.report.load)
        after = words.name("load", now.report.load)
        changes.append(f"{before} → **{after}**")
    if was.report.capacity.limits != now.report.capacity.limits:
        changes.append(limits_line(words, now.report.capacity))
    return changes


def _change(words: Words, member: MemberId, old: Party, new: Party, house: HouseRules) -> list[str]:
    """Its figures, and then its load."""
    was = burden_of(old, member, house)
    now = burden_of(new, member, house)
    figures = changed_figures(words, (old.members[member], was), (new.members[member], now))
    return [*figures.values(), *_load_changes(words, was, now)]


def _working(words: Words, party: Party, member: MemberId, house: HouseRules) -> list[str]:
    burden = burden_of(party, member, house)
    report = burden.report
    return [
        *modifier_lines(words, party.members[member], burden),
        *speed_lines(words, report.creature, report.encumbrance),
        *capacity_lines(words, report, house),
    ]


def _pace_change(words: Words, old: Party, new: Party, house: HouseRules) -> str | None:
    was = party_pace(old, house).miles_per_day
    now = party_pace(new, house).miles_per_day
    if was == now or len(new.members) == 1:
        return None
    return words("gear-pace", before=words.miles(was), after=words.miles(now))


def effect_card(
    words: Words,
    effect: Effect,
    members: Sequence[MemberId],
    parties: tuple[Party, Party],
    house: HouseRules,
    *,
    added: bool,
) -> Card:
    """The change to some members, from the party before to the party after."""
    old, new = parties
    name = effect_name(words, effect)
    card = Card(words("effect-added" if added else "effect-removed", name=name), "")
    # Whoever carries a rider feels its change of weight.
    affected = dict.fromkeys([*members, *map(new.bearer_of, members)])
    lines = []
    for member in affected:
        changes = _change(words, member, old, new, house)
        if changes:
            text = dotted(*changes)
        elif member not in members:
            continue
        elif added:
            text = _without_figures(words, effect, new, member)
        else:
            text = words("effect-no-change")
        who = plain(new.name_of(member), 40)
        lines.append(words("labelled", label=who, text=text))
        card.add_details(who, *_working(words, new, member, house))
    card.answer = lines[0]
    card.add_list(words("effect-others"), *lines[1:])
    card.note(_pace_change(words, old, new, house))
    if added:
        card.note(words("effect-is-brief" if effect.brief else "effect-is-lasting"))
    return card


def effects_card(
    words: Words, party: Party, members: Sequence[MemberId], house: HouseRules
) -> Card:
    """The effects on some members. *Details* has their worn items too."""
    count = sum(len(party.members[member].effects) for member in members)
    title = dotted(words("sheet-effects"), member_names(words, party, members))
    card = Card(title, words("effect-count", n=count))
    lines = []
    for member in members:
        who = plain(party.name_of(member), 40)
        effects = party.members[member].effects
        named = (
            words("effect-brief", name=effect_name(words, effect))
            if effect.brief
            else effect_name(words, effect)
            for effect in effects
        )
        if effects:
            lines.append(words("labelled", label=who, text=words("list-separator").join(named)))
        card.add_details(
            who, *modifier_lines(words, party.members[member], burden_of(party, member, house))
        )
    return card.add_list(words("lifespans-members"), *lines)
