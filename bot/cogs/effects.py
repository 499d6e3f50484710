"""`/effect`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, NoReturn

from discord import app_commands
from discord.ext import commands

from bot.cards.effects import effect_card, effects_card
from bot.flows.participants import is_party
from bot.flows.undo import offer_undo
from bot.inputs import names
from bot.inputs.bonuses import read_modifiers
from bot.inputs.effects import find_effect, split_effect
from bot.inputs.item_names import identify
from bot.inputs.lists import split_names
from bot.inputs.sheets import read_name
from bot.interaction import completions, saved_completions
from bot.interaction.call import Call, read
from bot.interaction.handlers import changing, reading
from bot.interaction.options import Level, group
from bot.interaction.replies import Reply
from bot.interaction.reply_buttons import rules_reply
from bot.store import characters, parties
from bot.store.access import Need, open_party, party_if_any
from bot.store.change import Change
from bot.store.reads import Reads
from bot.store.rights import Right, named, visible
from rules import Character, Effect, InputError, Party, Term, add_effect, remove_effect
from rules.core import limits
from rules.core.catalogue import WORKING_ITEMS
from rules.core.errors import require_range
from rules.parties.party import MemberId


def _refuse_unknown(text: str) -> NoReturn:
    """For a name that is no effect, and came with no bonuses to make one of."""
    first, *others = read("effect", split_names, text, lambda name: split_effect(name)[0])
    if others and split_effect(first)[0]:
        raise InputError("one-effect", "effect", name=first)
    near = names.near_misses(text, "effect") or names.near_misses(text, "item", among=WORKING_ITEMS)
    raise InputError("effect-needs-bonuses", "effect", text=text, suggestions=near)


def _effect(
    call: Call, text: str, level: int | None, bonuses: str | None, *, brief: bool | None
) -> Effect:
    effect = read("effect", find_effect, text, level, call.catalogue)
    if effect and bonuses:
        raise InputError("effect-has-bonuses", "bonuses", name=effect.source)
    if effect is None:
        if bonuses is None:
            _refuse_unknown(text)
        name = read("effect", read_name, text)
        effect = Effect.custom(name, read("bonuses", read_modifiers, bonuses)[0])
    number = level or split_effect(text)[1]
    if number and effect.number != number:
        call.note_unused("effect-level", [str(number)])
    return effect if brief is None else effect.but(brief=brief)


class _Subjects(NamedTuple):
    """Whom `character` means, in their party, and how their changed sheets are stored."""

    party: Party
    members: list[MemberId]
    save: Callable[[Party], object]


def _subjects(change: Change, name: str | None) -> _Subjects:
    if name and is_party(name) and not named(visible(change), name):
        opened = open_party(change, need=Need.GM)
        if not opened.party.members:
            raise InputError("party-empty")
        return _Subjects(
            opened.party, list(opened.party.members), partial(parties.save, change, opened)
        )
    saved = characters.find(change, name, Right.CHANGE)
    return _Subjects(
        saved.party,
        [saved.id],
        lambda party: characters.save(change, saved, party.members[saved.id]),
    )


def _change_each(
    subjects: _Subjects, alter: Callable[[Character], Character]
) -> tuple[Party, Party]:
    """Returns the party before and after."""
    before = subjects.party
    after = before.including({member: alter(before.members[member]) for member in subjects.members})
    subjects.save(after)
    return before, after


def _has(character: Character, source: Term) -> bool:
    return any(effect.source == source for effect in character.effects)


def _held_effect(call: Call, text: str, held: list[Effect]) -> Effect:
    identity = identify(text, call.catalogue)
    meant = {
        Term("effect", split_effect(text)[0] or ""),
        Term("item", identity.key if identity else ""),
    }
    for effect in held:
        if effect.source in meant or names.fold(effect.source.key) == names.fold(text):
            return effect
    suggestions = tuple(dict.fromkeys(effect.source for effect in held))
    raise InputError("effect-not-held", "effect", text=text, suggestions=suggestions)


class Effects(commands.Cog):
    """Spells and conditions on saved characters."""

    effect = group("effect", servers_only=True)

    @effect.command()
    @app_commands.autocomplete(
        effect=completions.effect, character=saved_completions.changeable_or_party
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
    ) -> Reply:
        new = _effect(call, effect, level, bonuses, brief=brief)
        subjects = _subjects(change, character)
        outcome = _change_each(subjects, partial(add_effect, effect=new, catalogue=call.catalogue))
        card = effect_card(call.words, new, subjects.members, outcome, call.house, added=True)
        return Reply(card, offer_undo(call, card, change))

    @effect.command()
    @app_commands.autocomplete(
        effect=saved_completions.held_effect, character=saved_completions.changeable_or_party
    )
    @changing
    def remove(
        self, call: Call, change: Change, effect: str, character: str | None = None
    ) -> Reply:
        subjects = _subjects(change, character)
        sheets = {member: subjects.party.members[member] for member in subjects.members}
        old = _held_effect(
            call, effect, [held for sheet in sheets.values() for held in sheet.effects]
        )
        bearers = [member for member, sheet in sheets.items() if _has(sheet, old.source)]
        points = split_effect(effect)[1] if old.is_damage else None
        if points is not None:
            require_range("effect", points, 1, limits.SCORE)
            old = old.but(number=points) if old.healed(points) else old
        removing = partial(remove_effect, source=old.source, points=points)
        outcome = _change_each(subjects._replace(members=bearers), removing)
        card = effect_card(call.words, old, bearers, outcome, call.house, added=False)
        return Reply(card, offer_undo(call, card, change))

    @effect.command(name="list")
    @app_commands.autocomplete(character=saved_completions.viewable)
    @reading
    def list_effects(
        self, call: Call, reads: Reads, character: str | None = None, private: bool = False
    ) -> Reply:
        """Of one character, or else of this channel's party, or else of the caller's own."""
        is_for_all = character is None or is_party(character)
        opened = party_if_any(reads) if is_for_all else None
        if opened and opened.insider:
            card = effects_card(call.words, opened.party, list(opened.party.members), call.house)
        elif character and is_for_all and not named(visible(reads), character):
            raise InputError("party-only" if opened else "no-party")
        else:
            saved = characters.find(reads, character, Right.VIEW)
            card = effects_card(call.words, saved.party, [saved.id], call.house)
        return rules_reply(call, card, private)
