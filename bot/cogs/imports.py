"""The buttons, menus and forms of an import's preview."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from discord.ext import commands

from bot.cards.character import sheet_card
from bot.cards.errors import error_card
from bot.cards.gear import change_card
from bot.flows import import_corrections, import_preview, import_questions
from bot.flows.import_preview import Import, Outcome, foresee, held, preview
from bot.flows.undo import offer_undo
from bot.formats import rage
from bot.inputs.sheets import unused_speeds
from bot.interaction.call import Call
from bot.interaction.handlers import changing, reading
from bot.interaction.options import TEXT_LENGTH
from bot.interaction.presses import pressed
from bot.interaction.replies import Reply
from bot.locales.words import plain
from bot.store import characters, pending
from bot.store.change import Change
from bot.store.reads import Reads
from bot.ui.card import Card
from bot.ui.controls import control_id, form_of, submitted
from rules import InputError


def _look(call: Call, reads: Reads, key: int) -> Outcome:
    return foresee(call, reads, key, held(reads, key))


def _revise(call: Call, change: Change, key: int, action: Import) -> Reply:
    outcome = foresee(call, change, key, action)
    pending.revise(change, key, action)
    return Reply(*preview(call, outcome), replaces=True)


def _reporting(
    call: Call, reply: Reply, typed: Mapping[str, str], faults: Sequence[InputError]
) -> Reply:
    """With what a form held that was not used."""
    with suppress(InputError):  # it is among the faults
        if unused := unused_speeds(typed.get("speed", "")[:TEXT_LENGTH]):
            figures = call.words.bare_list(map(plain, unused))
            reply.card.notes.insert(0, call.words("unused-speed", figures=figures))
    if not faults:
        return reply
    first, *others = (error_card(call.words, fault, "character edit") for fault in faults)
    first.note(*(other.answer for other in others))
    return replace(reply, then=Reply(first, private=True))


def _settle(call: Call, key: int, typed: Mapping[str, str], change: Change) -> Reply:
    action = held(change, key)
    draft, faults = import_questions.settle(action.draft, typed, call.catalogue)
    return _reporting(call, _revise(call, change, key, action.but(draft=draft)), typed, faults)


class Imports(commands.Cog):
    """All that follows an upload or a paste."""

    @pressed("paste")
    async def paste(self, call: Call) -> None:
        """The form that takes a pasted sheet."""
        await import_preview.begin(call, submitted(call.data)["text"])

    @pressed("draft")
    @reading
    def choose_draft(self, call: Call, reads: Reads) -> Reply:
        """Preview one of a file's characters. The menu stays, for the next."""
        outcome = _look(call, reads, int(call.data["values"][0]))
        return Reply(*preview(call, outcome), private=True)

    @pressed("correct")
    @reading
    def offer_groups(self, call: Call, reads: Reads, key: int) -> Reply:
        """*Correct*: show the menu of things that can be corrected."""
        return Reply(*preview(call, _look(call, reads, key), correcting=True), replaces=True)

    @pressed("group")
    async def open_group(self, call: Call, key: int) -> None:
        """Open the form for what was picked from that menu."""
        group = call.data["values"][0]
        outcome = await call.read(lambda reads: _look(call, reads, key))
        boxes = import_corrections.boxes(call.words, outcome.action.draft, outcome.character, group)
        title = call.words("button-correct")
        await call.open_form(form_of(title, control_id("corrected", key, group), boxes))

    @pressed("corrected")
    @changing
    def take_corrections(self, call: Call, change: Change, key: int, group: str) -> Reply:
        """Apply that form. Faults are reported, and the rest of it is kept."""
        before = _look(call, change, key)
        typed = submitted(call.data)
        draft, faults = import_corrections.correct(
            call.words,
            before.action.draft,
            before.character,
            group,
            typed,
            call.catalogue,
        )
        reply = _revise(call, change, key, before.action.but(draft=draft))
        return _reporting(call, reply, typed, faults)

    @pressed("settle")
    async def answer_question(self, call: Call, key: int) -> None:
        """Take an answer that was picked from the menu, or open the form for typing one."""
        question, _, reading = call.data["values"][0].partition(":")
        if reading:
            await call.reply(await call.change(partial(_settle, call, key, {question: reading})))
            return
        draft = (await call.read(lambda reads: held(reads, key))).draft
        boxes = import_questions.boxes(call.words, draft, question)
        await call.open_form(
            form_of(call.words("import-settle"), control_id("settled", key), boxes)
        )

    @pressed("settled")
    @changing
    def take_answers(self, call: Call, change: Change, key: int) -> Reply:
        """Apply that form."""
        return _settle(call, key, submitted(call.data), change)

    @pressed("replace")
    @changing
    def switch_replacing(self, call: Call, change: Change, key: int, replaces: int) -> Reply:
        """Choose between adding to the old gear and replacing it."""
        return _revise(call, change, key, held(change, key).but(replaces=bool(replaces)))

    @pressed("rage")
    @changing
    def switch_rage(self, call: Call, change: Change, key: int, raging: int) -> Reply:
        """Choose whether a block that was printed raging is saved with the effect."""
        before = _look(call, change, key)
        effects = rage.effects_of(before.character, raging=bool(raging))
        draft = before.action.draft.corrected(call.catalogue, effects=effects)
        return _revise(call, change, key, before.action.but(draft=draft))

    @pressed("save")
    @changing
    def save(self, call: Call, change: Change, key: int) -> Reply:
        words = call.words
        outcome = _look(call, change, key)
        old = outcome.old
        change.is_import = outcome.action.receiver is None or outcome.action.replaces
        if old:
            saved = characters.save(change, old, outcome.character)
        else:
            saved = characters.create(change, outcome.character)
        pending.drop(change, key)
        if old and outcome.action.receiver:
            loads = (saved.id, old.party, saved.party)
            card = change_card(words, words("gear-imported"), [loads], call.house)
        else:
            card = sheet_card(words, saved.party, saved.id, call.house)
            activated = saved.listing.active and not old
            card.note(words("character-saved-active" if activated else "character-saved"))
        animals = import_preview.animal_menu(call, outcome.action)
        return Reply(card, [*offer_undo(call, card, change), *animals], replaces=True)

    @pressed("discard")
    @changing
    def discard(self, call: Call, change: Change, key: int) -> Reply:
        held(change, key)
        pending.drop(change, key)
        return Reply(Card(call.words("cancelled-title"), call.words("cancelled")), replaces=True)
