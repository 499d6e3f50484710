"""*Undo* on a live card. Each step kept the whole state before it, with everyone's wounds."""

import json
import secrets
from collections.abc import Collection, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial

from bot.store.migrations.buttons_0003.entries import Part, add_entry
from bot.store.migrations.buttons_0003.tables import Tables, Values
from bot.store.migrations.documents_0003 import gear, journeys
from bot.store.migrations.rewriting import DAMAGE, text_of

_RESTED = {"nonlethal": 0, "lethal": 0, "fatigue": 0, "hustled": 0, "rested": 0, "untreated": []}
_PLAIN_ITEM: Values = {
    **{"name": "", "worn": False, "carried": True, "armor": None, "lightens": "0"},
    **{"lightens_by": "0", "holds": None, "pulled": False, "modifiers": [], "slot": None},
    **{"worth": None, "team": 0},
}


def _new_id() -> int:
    return secrets.randbits(53) + 1


def _clock(old: Values) -> Values:
    return journeys.clock((old["at"]["day"] - 1) * 24 + Fraction(old["at"]["clock"]))


def _condition(old: Values, member: int) -> Values:
    return journeys.condition(old["conditions"].get(str(member), _RESTED))


def _journey(old: Values) -> Values:
    """Only hired mounts, whose ids are negative, have no sheet to keep their wounds on."""
    hired = {key: worn for key, worn in old["conditions"].items() if int(key) < 0}
    return journeys.journey(old | {"conditions": hired})


def _with_meal_back(sheet: Values, meal: Values) -> Values:
    """Into the line that it came from, or if that was used up, into one like it."""
    lines = list(sheet["gear"])
    origin = {name: meal[name] for name in ("key", "weight", "inside")}
    for place, line in enumerate(lines):
        if origin.items() <= line.items() and line["carried"]:
            lines[place] = line | {"quantity": line["quantity"] + meal["count"]}
            return sheet | {"gear": lines}
    number = sheet["last_line"] + 1
    line = gear.item(_PLAIN_ITEM | origin | {"line": number, "quantity": meal["count"]})
    return sheet | {"gear": [*lines, line], "last_line": number}


class _Rewinding:
    """A card, taken back a step at a time from how it stands."""

    def __init__(self, card: Values) -> None:
        self.card = card
        self.state: Values = json.loads(card["state"])

    def step_back(self, earlier: Values, step: Values) -> list[Part]:
        """The parts of the step that led from `earlier` to the present state."""
        part = Part(self.card["kind"], self.card["id"], None, earlier, self.state)
        self.state = earlier
        return [part]


class _RewindingJourney(_Rewinding):
    def __init__(self, card: Values, sheets: dict[int, Values]) -> None:
        super().__init__(card)
        self.sheets = sheets

    def _sheet_parts(self, earlier: Values, step: Values) -> Iterator[Part]:
        before = dict(self.sheets)
        for meal in step["eaten"]:  # a LookupError if its holder has left, with what it ate
            before[meal["member"]] = _with_meal_back(before[meal["member"]], meal)
        for member, sheet in self.sheets.items():
            was = before[member] | {"condition": _condition(earlier, member)}
            left = sheet | {"condition": _condition(self.state, member)}
            yield Part("sheet", member, self.card["party_id"], was, left)
        self.sheets = before

    def step_back(self, earlier: Values, step: Values) -> list[Part]:
        party_id = self.card["party_id"]
        parts = [
            Part("journey", self.card["id"], party_id, _journey(earlier), _journey(self.state)),
            Part("clock", party_id, party_id, _clock(earlier), _clock(self.state)),
            *self._sheet_parts(earlier, step),
        ]
        self.state = earlier
        return parts


def _add_entries(tables: Tables, rewinding: _Rewinding) -> None:
    """One for each step that still stands. *Undo* stops at any that cannot be taken back whole."""
    card = rewinding.card
    permits = [("gm", card["party_id"])] if card["party_id"] else []
    columns = {
        "guild_id": card["guild_id"],
        "made_at": 0,
        "action": "upgrade",
        "permits": json.dumps(permits),
    }
    number = card["undoable"]
    # What leads *Undo* to that line: the card, and then each later line in turn.
    stop_here = partial(tables.update, "live_cards", {"id": card["id"]}, undoable=None)
    while line := tables.row("live_entries", card_id=card["id"], number=number):
        try:
            parts = rewinding.step_back(json.loads(line["state_before"]), json.loads(line["step"]))
        except DAMAGE:
            stop_here()
            return
        entry_id = _new_id()
        place = {"card_id": card["id"], "number": number}
        if add_entry(tables, parts, id=entry_id, **columns):
            tables.update("live_log", place, entry_id=entry_id)
        stop_here = partial(tables.update, "live_log", place, undoable_before=None)
        number = line["undoable_before"]


def _travellers(tables: Tables, party_id: int, returning: Collection[int]) -> set[int]:
    """The members, and any who are `returning` and have joined no other party meanwhile."""
    seated = tables.distinct("members", "character_id", party_id=party_id)
    return {*seated, *(key for key in returning if not tables.row("members", character_id=key))}


def _sheets_of(tables: Tables, characters: Collection[int]) -> dict[int, Values]:
    """They are of format 0003 by now, but for any that are damaged."""
    sheets = {}
    for key in characters:
        with suppress(*DAMAGE):
            (row,) = tables.rows("characters", id=key)
            sheet = json.loads(row["sheet"])
            if "last_line" in sheet:
                sheets[key] = sheet
    return sheets


def convert_chase(tables: Tables, card: Values) -> None:
    """Give entries to the steps of a chase that is open, or can be opened again."""
    _add_entries(tables, _Rewinding(card))


def convert_journey(tables: Tables, card: Values, returning: Collection[int]) -> list[Part]:
    """Like `convert_chase`. Its wounds go to the sheets, and its hours to the party's clock.

    Ending a journey used to heal everyone, so for one that has ended, it returns that healing.
    """
    party_id = card["party_id"]
    state = json.loads(card["state"])
    wounded = (int(key) for key in state["conditions"] if int(key) > 0)
    sheets = _sheets_of(tables, _travellers(tables, party_id, {*returning, *wounded}))
    tables.update("parties", {"id": party_id}, clock=text_of(_clock(state)))
    tables.update("live_cards", {"id": card["id"]}, state=text_of(_journey(state)))
    rewinding = _RewindingJourney(card, sheets)
    _add_entries(tables, rewinding)

    healing = []
    for member, sheet in sheets.items():
        worn = sheet | {"condition": _condition(state, member)}
        kept = sheet if card["ended"] else worn
        kept = kept | {"last_line": rewinding.sheets[member]["last_line"]}
        tables.update("characters", {"id": member}, sheet=text_of(kept))
        healing.append(Part("sheet", member, party_id, worn, kept))
    return healing
