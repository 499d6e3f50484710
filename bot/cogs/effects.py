"""`/effect`."""

from collections.abc import Callable
from functools import partial

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cards.effects import effect_card, effects_card
from bot.flows.participants import is_party
from bot.flows.party.members import save_changed
from bot.flows.undo import offer_undo
from bot.inputs import names
from bot.inputs.bonuses import read_modifiers
from bot.inputs.effects import find_effect, split_effect
from bot.inputs.item_names import identify
from bot.inputs.lists import split_names
from bot.inputs.sheets import read_name
from bot.interaction import completions, saved_completions
from bot.interaction.call import Call, read, without_stalling
from bot.interaction.options import Level, group
from bot.interaction.reply_buttons import answer
from bot.store import characters, undo
from bot.store.access import Need, open_party, party_if_any
from bot.store.rights import Right, named, visible
from bot.store.session import Session
from rules import Character, Effect, InputError, Party, Term, add_effect, remove_effect
from rules.core import limits
from rules.core.catalogue import WORKING_ITEMS
from rules.core.errors import require_range
from rules.parties.party import MemberId


def _effect(
    call: Call, text: str, level: int | None, bonuses: str | None, *, brief: bool | None
) -> Effect:
    known = read("effect", find_effect, text, level, call.catalogue)
    if known and bonuses:
        raise InputError("effect-has-bonuses", "bonuses", name=known.source)
    if known is None and bonuses is None:
        first, *others = read("effect", split_names, text, lambda one: split_effect(one)[0])
        if others and split_effect(first)[0]:
            raise InputError("one-effect", "effect", name=first)
        near = names.near_misses(text, "effect") or names.near_misses(
            text, "item", among=WORKING_ITEMS
        )
        raise InputError("effect-needs-bonuses", "effect", text=text, suggestions=near)
    effect = known or Effect.custom(
        read("effect", read_name, text), read("bonuses", read_modifiers, bonuses or "")[0]
    )
    if number := level or split_effect(text)[1]:
        call.note_unused("effect-level", [] if effect.number == number else [str(number)])
    return effect if brief is None else effect.but(brief=brief)


async def _subjects(
    session: Session, name: str | None
) -> tuple[Party, list[MemberId], list[undo.Rows]]:
    """Whom `character` means, in their party, and the rows that *Undo* must watch."""
    if name and is_party(name) and not named(await visible(session), name):
        opened = await open_party(session, need=Need.GM)
        if not opened.party.members:
            raise InputError("party-empty")
        members = list(opened.party.members)
        return opened.party, members, [*map(undo.sheet_rows, members), *undo.gm_rows(opened)]
    saved = await characters.find(session, name, Right.CHANGE)
    return saved.party, [saved.id], undo.character_rows(saved.listing)


async def _save_each(
    session: Session,
    party: Party,
    members: list[MemberId],
    change: Callable[[Character], Character],
) -> Party:
    def changed() -> Party:
        return party.including({member: change(party.members[member]) for member in members})

    after = await without_stalling(party.gear_lines, changed)
    await save_changed(session, party, after)
    return after


async def _report(
    call: Call,
    effect: Effect,
    members: list[MemberId],
    change: tuple[Party, Party],
    undo_key: int,
    *,
    added: bool,
) -> None:
    _, after = change
    drawing = partial(effect_card, call.words, effect, members, change, call.house, added=added)
    card = await without_stalling(after.gear_lines, drawing)
    await call.send(card, *offer_undo(call, card, undo_key))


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
    async def add(
        self,
        interaction: Interaction,
        effect: str,
        character: str | None = None,
        level: Level | None = None,
        bonuses: str | None = None,
        brief: bool | None = None,
    ) -> None:
        call = Call.of(interaction)
        new = _effect(call, effect, level, bonuses, brief=brief)
        async with call.changing() as session:
            before, members, rows = await _subjects(session, character)
            watch = await undo.watch(session, *rows)
            adding = partial(add_effect, effect=new, catalogue=call.catalogue)
            after = await _save_each(session, before, members, adding)
            undo_key = await watch.keep(session)
        await _report(call, new, members, (before, after), undo_key, added=True)

    @effect.command()
    @app_commands.autocomplete(
        effect=saved_completions.held_effect, character=saved_completions.changeable_or_party
    )
    async def remove(
        self, interaction: Interaction, effect: str, character: str | None = None
    ) -> None:
        call = Call.of(interaction)
        async with call.changing() as session:
            before, members, rows = await _subjects(session, character)
            effects = {member: before.members[member].effects for member in members}
            old = _held_effect(call, effect, [one for own in effects.values() for one in own])
            members = [k for k, own in effects.items() if any(e.source == old.source for e in own)]
            watch = await undo.watch(session, *rows)
            points = split_effect(effect)[1] if old.is_damage else None
            if points is not None:
                require_range("effect", points, 1, limits.SCORE)
                old = old.but(number=points) if old.healed(points) else old
            removing = partial(remove_effect, source=old.source, points=points)
            after = await _save_each(session, before, members, removing)
            undo_key = await watch.keep(session)
        await _report(call, old, members, (before, after), undo_key, added=False)

    @effect.command(name="list")
    @app_commands.autocomplete(character=saved_completions.viewable)
    async def list_effects(
        self, interaction: Interaction, character: str | None = None, private: bool = False
    ) -> None:
        """Of one character, or else of this channel's party, or else of the caller's own."""
        call = Call.of(interaction)
        async with call.reading() as session:
            whole = character is None or is_party(character)
            if whole and (opened := await party_if_any(session)) and opened.insider:
                party, members = opened.party, list(opened.party.members)
            elif character and whole and not named(await visible(session), character):
                raise InputError("party-only" if opened else "no-party")
            else:
                saved = await characters.find(session, character, Right.VIEW)
                party, members = saved.party, [saved.id]
        await answer(call, effects_card(call.words, party, members, call.house), private)
