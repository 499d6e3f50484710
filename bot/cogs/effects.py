"""`/effect`."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.cards.effects import daily_card, effect_card, effects_card, lasting_lines
from bot.flows.casting import casting_of
from bot.flows.change_reply import change_reply
from bot.flows.effects import (
    Subjects,
    change_each,
    require_right_to,
    subjects_by_id,
    subjects_named,
)
from bot.flows.examples import offering
from bot.inputs import names
from bot.inputs.effects import split_effect
from bot.inputs.gear.phrases import identify
from bot.interaction import completions, saved_completions, time_completions
from bot.interaction.call import Call
from bot.interaction.handlers import changing, reading
from bot.interaction.options import Level, group
from bot.interaction.presses import pressed
from bot.interaction.replies import Reply
from bot.interaction.reply_buttons import rules_reply
from bot.store import characters
from bot.store.access import party_if_any
from bot.store.change import Change
from bot.store.reads import Reads
from bot.store.rights import Right, means_party, visible
from bot.ui.controls import Button
from rules import Effect, InputError, Term
from rules.core import limits
from rules.core.errors import require_range
from rules.parties.active_effects import (
    Sheets,
    daily_on,
    effect_on,
    end_effect,
    known_effect,
    suffer_effect,
    with_daily,
)
from rules.parties.party import MemberId


def _cast(
    sheets: Sheets, member: MemberId, *, call: Call, effect: Effect, daily: bool | None
) -> Sheets:
    """Unless `daily` says otherwise, what was cast every morning still is."""
    changed = suffer_effect(sheets, member, effect, call.rng, call.catalogue)
    if daily is not None:
        changed[member] = with_daily(changed[member], effect.source, effect if daily else None)
    return changed


def _without_the_dead(call: Call, subjects: Subjects) -> Subjects:
    """A body takes an effect only by name."""
    party = subjects.party
    living = [member for member in subjects.members if not party.is_dead(member)]
    if not living:
        return subjects
    call.note_unused("dead", map(party.name_of, filter(party.is_dead, subjects.members)))
    return subjects._replace(members=living)


def _can_be_daily(effect: Effect) -> bool:
    return effect.hours_left is not None and not (effect.is_in_points or effect.fatigue)


def _held_effect(call: Call, text: str, held: list[Effect]) -> Effect:
    identity = identify(text, call.catalogue)
    meant = {
        Term("effect", split_effect(text)[0] or ""),
        Term("spell", split_effect(text, "spell")[0] or ""),
        Term("item", identity.key if identity else ""),
    }
    for effect in held:
        if effect.source in meant or names.fold(effect.source.key) == names.fold(text):
            return effect
    suggestions = tuple(dict.fromkeys(effect.source for effect in held))
    with offering("effect", suggestions[0] if held else None):
        raise InputError("effect-not-held", "effect", text=text, suggestions=suggestions)


class Effects(commands.Cog):
    """Spells and conditions on saved characters."""

    effect = group("effect", servers_only=True)

    @effect.command()
    @app_commands.autocomplete(
        effect=completions.effect,
        character=saved_completions.list_or_party,
        duration=time_completions.effect_duration,
    )
    @changing
    def add(
        self,
        call: Call,
        change: Change,
        effect: str,
        character: str | None = None,
        level: Level | None = None,
        bonuses: str | None = None,
        brief: bool | None = None,
        duration: str | None = None,
        daily: bool | None = None,
    ) -> Reply:
        subjects = _without_the_dead(call, subjects_named(change, character))
        party, members, has_clock = subjects
        new, assumed_level, was_said_daily, is_from_an_item = casting_of(
            call, party, effect, level=level, bonuses=bonuses, duration=duration, brief=brief
        )
        require_right_to(change, subjects, new)
        daily = was_said_daily or daily
        if daily and not _can_be_daily(new):
            call.note_unused_options("daily", ["daily"])
            daily = None
        alter = partial(_cast, call=call, effect=new, daily=daily)
        outcome = change_each(call, change, subjects, new.source, alter)
        card = effect_card(call.words, new, members, outcome, call.house, added=True)
        sheets = [outcome.after.members[member] for member in members]
        is_daily = all(daily_on(sheet, new.source) for sheet in sheets)
        if any(
            effect_on(sheet, new.source) and not (sheet.is_dead and new.heals) for sheet in sheets
        ):
            clock = party.clock if has_clock else None
            whose = "item" if is_from_an_item else "party" if has_clock else "own"
            why = assumed_level and call.words(f"effect-level-of-{whose}", level=assumed_level)
            card.note(*lasting_lines(call.words, new, clock, why or None, is_daily=is_daily))
        buttons = []
        if _can_be_daily(new) and not (is_daily or new.brief):
            card.enclosure = {"members": members, "effect": new.model_dump(mode="json")}
            buttons.append(Button(call.words("button-every-morning"), "daily"))
        return change_reply(call, change, card, buttons)

    @pressed("daily")
    @changing
    def every_morning(self, call: Call, change: Change) -> Reply:
        """*Every morning*, under an effect that has an end."""
        enclosed = call.enclosed["more"]
        if not enclosed:
            raise InputError("outdated")
        effect = Effect.model_validate(enclosed["effect"])
        subjects = subjects_by_id(change, enclosed["members"])
        require_right_to(change, subjects, effect)

        def make_daily(sheets: Sheets, member: MemberId) -> Sheets:
            return {member: with_daily(sheets[member], effect.source, effect)}

        change_each(call, change, subjects, effect.source, make_daily)
        card = daily_card(call.words, effect, subjects.party, subjects.members)
        return change_reply(call, change, card)

    @effect.command()
    @app_commands.autocomplete(
        effect=saved_completions.held_effect, character=saved_completions.list_or_party
    )
    @changing
    def remove(
        self, call: Call, change: Change, effect: str, character: str | None = None
    ) -> Reply:
        subjects = subjects_named(change, character)
        sheets = {member: subjects.party.members[member] for member in subjects.members}
        old = _held_effect(
            call,
            effect,
            [held for sheet in sheets.values() for held in (*sheet.effects, *sheet.daily)],
        )
        bearers = [member for member, sheet in sheets.items() if known_effect(sheet, old.source)]
        points = split_effect(effect)[1] if old.is_in_points else None
        require_right_to(change, Subjects(subjects.party, bearers), old)
        if points is not None:
            require_range("effect", points, 1, limits.SCORE)
            old = old.but(number=points) if old.healed(points) else old
        alter = partial(end_effect, source=old.source, points=points, catalogue=call.catalogue)
        outcome = change_each(call, change, Subjects(subjects.party, bearers), old.source, alter)
        card = effect_card(call.words, old, bearers, outcome, call.house, added=False)
        return change_reply(call, change, card)

    @effect.command(name="list")
    @app_commands.autocomplete(character=saved_completions.viewable)
    @reading
    def list_effects(
        self, call: Call, reads: Reads, character: str | None = None, private: bool = False
    ) -> Reply:
        """Of one character, or else of this channel's party, or else of the caller's own."""
        is_for_all = character is None or means_party(visible(reads), character)
        opened = party_if_any(reads) if is_for_all else None
        if opened and opened.insider:
            card = effects_card(call.words, opened.party, list(opened.party.members), call.house)
        elif character and is_for_all:
            raise InputError("party-only" if opened else "no-party")
        else:
            saved = characters.find(reads, character, Right.VIEW)
            card = effects_card(call.words, saved.party, [saved.id], call.house)
        return rules_reply(call, card, private)
