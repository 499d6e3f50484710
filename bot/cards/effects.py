"""Effects: what putting one on or taking it off has changed, and who is under which."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.cards.character import effects_with_their_time
from bot.cards.figures import changed_figures, effect_name, modifier_lines, modifier_text
from bot.cards.gear import counted
from bot.cards.load import capacity_lines, limits_line, speed_lines
from bot.cards.names import member_name, member_names, some_names
from bot.cards.party_changes import pace_change
from bot.cards.times import moment_text, span_text
from bot.cards.wounds import body_lines, negative_levels_line
from bot.locales.words import Words, plain
from bot.ui.card import Card, Tone, dotted
from rules import Burden, Character, Effect, HouseRules, Party, Ruling, Status, Target
from rules.creatures.effects import GENTLE_REPOSE
from rules.gear.packing import Packing
from rules.parties.active_effects import effect_on
from rules.parties.burdens import burden_of
from rules.parties.clock import Clock
from rules.parties.party import MemberId


class EffectOutcome(NamedTuple):
    """A party before and after, and likewise any sheet outside it that held what was conjured."""

    before: Party
    after: Party
    outsiders: Sequence[tuple[Character, Character]] = ()


def _without_figures(words: Words, effect: Effect, party: Party, member: MemberId) -> str:
    """What an effect that changes no figure does, or why it does nothing."""
    boons = [
        modifier_text(words, modifier)
        for modifier in effect.modifiers
        if words.has(f"boon-{modifier.target}")
    ]
    if boons:
        return words.bare_list(boons)
    if effect.source == GENTLE_REPOSE and party.is_dead(member):
        return words("effect-preserves")
    if effect.source.kind == "spell":
        return words("effect-spell-timed")
    status = party.status_of(member)
    if status.collapsed:
        return words("effect-on-collapsed", status=words(f"status-{status}"))
    is_outdone = effect.modifiers or effect.fatigue
    return words("effect-outdone" if is_outdone else "effect-only-timed")


def container_changes(words: Words, old: Character, new: Character) -> list[str]:
    """What was conjured into its gear, or has vanished from it and let its load fall."""
    if old.gear == new.gear:
        return []
    had = {item.line: item.holds for item in old.gear if item.holds is not None}
    changes = [
        words("effect-container", weight=words.pounds(item.holds))
        for item in new.gear
        if item.holds is not None and item.holds != had.get(item.line)
    ]
    lines_left = {item.line for item in new.gear}
    for container in old.gear:
        if container.line in had and container.line not in lines_left:
            changes.append(words("effect-container-gone", item=words.label(container.label)))
            if fallen := Packing(old.gear).contents(container.line):
                items = some_names(words, (counted(words, item) for item in fallen))
                changes.append(words("effect-set-down", items=items))
    return changes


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
    """Its figures, its load and its gear."""
    was = burden_of(old, member, house)
    now = burden_of(new, member, house)
    figures = changed_figures(words, (old.members[member], was), (new.members[member], now))
    containers = container_changes(words, old.members[member], new.members[member])
    return [*figures.values(), *_load_changes(words, was, now), *containers]


def _still_dead(words: Words, member: MemberId, old: Party, new: Party) -> str | None:
    """Better figures must not read as a recovery."""
    return words("status-dead") if old.is_dead(member) and new.is_dead(member) else None


def _working(words: Words, party: Party, member: MemberId, house: HouseRules) -> list[str]:
    burden = burden_of(party, member, house)
    report = burden.report
    return [
        *modifier_lines(words, party.members[member], burden),
        *speed_lines(words, report.creature, report.encumbrance),
        *capacity_lines(words, report, house),
    ]


def effect_card(
    words: Words,
    effect: Effect,
    members: Sequence[MemberId],
    outcome: EffectOutcome,
    house: HouseRules,
    *,
    added: bool,
) -> Card:
    """The change to some members, and to whoever else feels it."""
    old, new, outsiders = outcome
    name = effect_name(words, effect)
    is_lessened = any(effect_on(new.members[member], effect.source) for member in members)
    title = "effect-added" if added else "effect-healed" if is_lessened else "effect-removed"
    card = Card(words(title, name=name), "")
    holders = [member for member, sheet in new.members.items() if sheet is not old.members[member]]
    # Whoever carries a rider feels its change of weight.
    affected = dict.fromkeys([*members, *holders, *map(new.bearer_of, members)])
    lines = []
    for member in affected:
        changes = _change(words, member, old, new, house)
        if damage := new.condition_of(member).damage - old.condition_of(member).damage:
            status = words(f"status-{Status[effect.fatigue.name]}")
            changes.insert(0, words("effect-withstood", n=damage, status=status))
        if changes:
            text = dotted(*changes, _still_dead(words, member, old, new))
        elif member not in members:
            continue
        elif added and effect.hours_left and effect_on(old.members[member], effect.source):
            text = words("effect-renewed")
        elif added:
            text = _without_figures(words, effect, new, member)
        else:
            text = words("effect-no-change")
        who = member_name(new, member)
        lines.append(words("labelled", label=who, text=text))
        card.add_details(who, *_working(words, new, member, house))
    for was, now in outsiders:
        text = dotted(*container_changes(words, was, now))
        lines.append(words("labelled", label=plain(now.name, 40), text=text))
    card.answer = lines[0]
    reports = (burden_of(new, member, house).report for member in members)
    if any(Ruling.STRENGTH_DAMAGE in report.rulings for report in reports):
        card.add_rulings(words, [Ruling.STRENGTH_DAMAGE])
    if any(new.status_of(member).collapsed for member in members):
        card.tone = Tone.DIRE
    card.add_list(words("effect-others"), *lines[1:])
    killed = [member for member in members if new.is_dead(member) and not old.is_dead(member)]
    card.add_list(words("body-title"), *body_lines(words, new, killed))
    if any(modifier.target == Target.NEGATIVE_LEVELS for modifier in effect.modifiers):
        card.note(*(negative_levels_line(words, new.members[member]) for member in members[:1]))
    return card.note(pace_change(words, old, new, house))


def lasting_lines(
    words: Words, effect: Effect, clock: Clock | None, level_line: str | None, *, is_daily: bool
) -> list[str | None]:
    """How long an effect that has just begun will last, and why."""
    if effect.hours_left is None:
        key = "effect-is-drain" if effect.is_in_points else "effect-is-lasting"
        lasts = words("effect-is-healing" if effect.heals else key)
    elif clock is None:
        lasts = words("effect-lasts-waiting", span=span_text(words, effect.hours_left))
    elif effect.hours_left < 1:
        lasts = words("effect-lasts-briefly", span=span_text(words, effect.hours_left))
    else:
        end = moment_text(words, clock, clock.hours + effect.hours_left)
        lasts = words("effect-lasts", span=span_text(words, effect.hours_left), end=end)
    return [
        lasts,
        level_line,
        words("effect-is-brief") if effect.brief else None,
        words("effect-outlasts-rest") if effect.fatigue and effect.hours_left is None else None,
        words("effect-is-daily") if is_daily else None,
    ]


def daily_card(words: Words, effect: Effect, party: Party, members: Sequence[MemberId]) -> Card:
    """An effect is now cast on some members every morning."""
    span = span_text(words, effect.hours_left or 0)
    answer = words("effect-made-daily", names=member_names(words, party, members), span=span)
    card = Card(dotted(words("button-every-morning"), effect_name(words, effect)), answer)
    return card.note(words("effect-daily-until"))


def effects_card(
    words: Words, party: Party, members: Sequence[MemberId], house: HouseRules
) -> Card:
    """The effects on some members. *Details* has their worn items too."""
    count = sum(len(party.members[member].effects) for member in members)
    title = dotted(words("sheet-effects"), member_names(words, party, members))
    sheets = (party.members[member] for member in members)
    lapsed = sum(not effect_on(sheet, daily.source) for sheet in sheets for daily in sheet.daily)
    waiting = words("effect-count-at-dawn", n=lapsed) if lapsed else None
    card = Card(title, dotted(words("effect-count", n=count), waiting))
    lines = []
    for member in members:
        who = member_name(party, member)
        if named := effects_with_their_time(words, party.members[member]):
            lines.append(words("labelled", label=who, text=words.bare_list(named)))
        card.add_details(
            who, *modifier_lines(words, party.members[member], burden_of(party, member, house))
        )
    return card.add_list(words("lifespans-members"), *lines)
