"""The buttons, menus and forms of an import's preview."""

from dataclasses import replace

from discord.ext import commands

from bot.cards.character import sheet_card
from bot.cards.errors import error_card
from bot.cards.gear import change_card
from bot.flows import import_corrections, import_preview
from bot.flows.import_preview import Import, Outcome, foresee, held, preview
from bot.flows.undo import offer_undo
from bot.formats import rage
from bot.interaction.call import Call
from bot.interaction.handlers import changing, reading
from bot.interaction.presses import pressed
from bot.interaction.replies import Reply
from bot.store import characters, pending
from bot.store.change import Change
from bot.store.reads import Reads
from bot.ui.card import Card
from bot.ui.controls import control_id, form_of, submitted


def _look(call: Call, reads: Reads, key: int) -> Outcome:
    return foresee(call, reads, key, held(reads, key))


def _revise(call: Call, change: Change, key: int, action: Import) -> Reply:
    outcome = foresee(call, change, key, action)
    pending.revise(change, key, action)
    return Reply(*preview(call, outcome), replaces=True)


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
        draft, faults = import_corrections.correct(
            call.words,
            before.action.draft,
            before.character,
            group,
            submitted(call.data),
            call.catalogue,
        )
        reply = _revise(call, change, key, before.action.but(draft=draft))
        if not faults:
            return reply
        first, *others = (error_card(call.words, fault, "character edit") for fault in faults)
        first.note(*(other.answer for other in others))
        return replace(reply, then=Reply(first, private=True))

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
