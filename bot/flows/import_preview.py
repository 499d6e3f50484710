"""An import, from the upload to *Save*. Until then it is a pending draft, and no character."""

import asyncio
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

import discord
from discord import ButtonStyle

from bot.cards import imports as cards
from bot.database.session import Session
from bot.flows import import_corrections, jobs
from bot.formats import limits, rage
from bot.formats.draft import Draft
from bot.inputs.sheets import read_name
from bot.interaction.call import Call, without_stalling
from bot.interaction.replies import REQUEST_FAULTS
from bot.locales.words import tidy
from bot.store import characters, pending
from bot.store.characters import Saved
from bot.store.rights import Right, by_id, own_named, visible
from bot.ui.card import Card
from bot.ui.controls import Button, Control, Field, Menu, control_id, form_of
from rules import Character, InputError, Party, Size
from rules.gear.changes import add_gear

_DOWNLOAD_SECONDS = 30
_ADDING_COST = 10


class Import(pending.Action):
    """A draft that waits for *Save*.

    With a `receiver`, only the draft's gear is wanted, for that character. `animals` names the
    drafts of its mounts, by their keys.
    """

    kind = "import"
    lifetime = timedelta(days=1)

    draft: Draft
    receiver: int | None = None
    replaces: bool = False
    animals: dict[str, str] = {}  # noqa: RUF012


@dataclass(frozen=True)
class Outcome:
    """What *Save* would do as things stand: `old` would become `character`."""

    key: int
    action: Import
    old: Saved | None
    character: Character


async def foresee(session: Session, key: int, action: Import, call: Call) -> Outcome:
    """Work out what *Save* would do, and change nothing."""
    draft, listings = action.draft, await visible(session)
    if action.receiver is None:
        namesake = own_named(listings, draft.character.name)
        old = await characters.load(session, namesake) if namesake else None
        character = draft.laid_over(old.character if old else None, call.catalogue, call.house)
        return Outcome(key, action, old, character)
    old = await characters.load(session, by_id(listings, action.receiver, Right.CHANGE))
    gear = draft.character.gear
    if not action.replaces:
        gear = await without_stalling(
            len(gear) * _ADDING_COST, partial(add_gear, old.character.gear, gear)
        )
    return Outcome(key, action, old, old.character.but(gear=gear))


async def held(session: Session, key: int) -> Import:
    """A waiting import, for the user who began it alone."""
    found = await pending.get(session, Import, key)
    if found.user_id != session.caller.user_id:
        raise InputError("not-your-button")
    return found.action


def preview(
    call: Call, outcome: Outcome, *, correcting: bool = False
) -> tuple[Card, list[Control]]:
    """The card and its controls. With `correcting`, the menu of groups is shown too."""
    words, key, action, old = call.words, outcome.key, outcome.action, outcome.old
    gear_only = action.receiver is not None
    groups = import_corrections.groups(words, action.draft, gear_only=gear_only)
    controls: list[Control] = [
        Button(words("button-save"), control_id("save", key), ButtonStyle.success),
        Button(words("button-correct"), control_id("correct", key), enabled=bool(groups)),
        Button(words("button-cancel"), control_id("discard", key)),
    ]
    member = old.id if old else 0
    party = old.becoming(outcome.character).party if old else Party({member: outcome.character})
    if old and gear_only:
        change = (member, old.party, party)
        card = cards.gear_preview(words, action.draft, change, call.house, replaces=action.replaces)
        if old.character.gear:
            label = words("button-add-instead" if action.replaces else "button-replace-instead")
            controls.append(Button(label, control_id("replace", key, int(not action.replaces))))
    else:
        card = cards.character_preview(
            words, action.draft, party, member, call.house, updates=old is not None
        )
    if not gear_only and "assumed-no-rage" in action.draft.remarks:
        raging = rage.is_raging(outcome.character)
        label = words("button-end-rage" if raging else "button-add-rage")
        controls.append(Button(label, control_id("rage", key, int(not raging))))
    if correcting and groups:
        controls.append(Menu(words("import-which-group"), control_id("group", key), groups))
    return card, [*controls, *animal_menu(call, action)]


def animal_menu(call: Call, action: Import) -> list[Control]:
    """Offers the animals that were among a sheet's gear, before it is saved and after."""
    return [Menu(call.words("import-animals"), "draft", action.animals)] if action.animals else []


async def _with_animals(session: Session, action: Import) -> Import:
    """Each animal waits as an import of its own."""
    animals = {
        str(await pending.put(session, Import(draft=one))): one.character.name
        for one in action.draft.animals
    }
    return action.but(draft=action.draft.but(animals=()), animals=animals) if animals else action


async def ask_for_text(call: Call) -> None:
    """Open the form for pasting a sheet."""
    words = call.words
    box = Field(
        "text",
        words("import-paste-box"),
        hint=words("option-text.example"),
        long=True,
        required=True,
    )
    await call.open_form(form_of(words("import-paste-title"), "paste", [box]))


async def download(file: discord.Attachment) -> bytes:
    """An upload's bytes."""
    try:
        return await asyncio.wait_for(file.read(), _DOWNLOAD_SECONDS)
    except REQUEST_FAULTS:
        raise InputError("file-unfetched") from None


def _as_character(call: Call, draft: Draft) -> Draft:
    if draft.format == "gear-list":
        raise InputError("gear-list-only")
    if draft.states("name"):
        return draft
    # Dice bots put a nameless `.st` line under the player's own name.
    name = read_name(tidy(call.interaction.user.display_name) or "?")
    return draft.but(character=draft.character.but(name=name))


async def begin(
    call: Call, content: discord.Attachment | str, receiver: Saved | None = None
) -> None:
    """Read a file or a paste, and preview it. With a `receiver`, only its gear is taken."""
    if not isinstance(content, str):
        limits.require_small(content.size)
    await call.begin_heavy_work(private=True)
    size = receiver.character.size if receiver else Size.MEDIUM
    job = partial(jobs.drafts_of, size=size, catalogue=call.catalogue)
    if isinstance(content, str):
        drafts = await call.in_worker(job, content)
    else:
        fetch = partial(download, content)
        drafts = await call.services.worker.run_on_file(call.caller.user_id, fetch, job)
    if receiver is None:
        actions = [Import(draft=_as_character(call, draft)) for draft in drafts]
    else:
        actions = [Import(draft=one, receiver=receiver.id) for one in drafts if one.character.gear]
        if not actions:
            raise InputError("no-gear-in-file")
    async with call.changing() as session:
        actions = [await _with_animals(session, action) for action in actions]
        keys = [await pending.put(session, action) for action in actions]
        only = await foresee(session, keys[0], actions[0], call) if len(keys) == 1 else None
    if only:
        card, controls = preview(call, only)
    else:
        offered = {str(k): one.draft.character.name for k, one in zip(keys, actions, strict=True)}
        card = cards.choice_card(call.words, len(keys))
        controls = [Menu(call.words("import-which"), "draft", offered)]
    await call.send(card, *controls, private=True)
