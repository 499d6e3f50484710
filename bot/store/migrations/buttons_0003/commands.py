"""*Undo* under a command. It kept whole rows, and a digest of how the command had left them."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from typing import Any

from bot.store.migrations.buttons_0003.entries import NO_CHANGE, Part, add_entry
from bot.store.migrations.buttons_0003.tables import Tables, Values
from bot.store.migrations.documents_0003 import gear, sheets
from bot.store.migrations.rewriting import DAMAGE

RowKey = tuple[str, tuple[tuple[str, Any], ...]]

_LIFETIME_SECONDS = 7 * 86_400
_SEAT = ("character_id", "seat", "mount_id", "lead_id")


class _World:
    """The old tables as they would stand once some changes had been taken back."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._reversed: dict[RowKey, Values | None] = {}

    def rows(self, table: str, where: Values) -> dict[RowKey, Values]:
        columns = self._tables.key_of(table)
        stored = self._tables.rows(table, **where)
        found = {(table, tuple((name, row[name]) for name in columns)): row for row in stored}
        return {
            key: row
            for key, row in (found | self._reversed).items()
            if key[0] == table and row is not None and where.items() <= row.items()
        }

    def row(self, table: str, where: Values) -> Values | None:
        return next(iter(self.rows(table, where).values()), None)

    def digest(self, watched: list[Values]) -> str:
        """As format 0002 took it."""
        snapshot = {}
        for rows in watched:
            for key, row in self.rows(rows["table"], rows["where"]).items():
                columns = [*dict(key[1]), *rows["columns"]] if rows["columns"] else row
                snapshot[key] = {name: row[name] for name in columns}
        digest = sha256()
        for keyed_row in sorted(snapshot.items()):
            digest.update(json.dumps(keyed_row, sort_keys=True).encode())
        return digest.hexdigest()

    def without(self, reversals: list[Values]) -> "_World":
        """Once one more change is taken back."""
        earlier = _World(self._tables)
        earlier._reversed = dict(self._reversed)
        for reversal in reversals:
            table = reversal["table"]
            present = self.row(table, reversal["key"]) or {}
            row = None if reversal["before"] is None else present | reversal["before"]
            earlier._reversed[table, tuple(reversal["key"].items())] = row
        return earlier


def _value(world: _World, table: str, key: Values) -> Values:
    """A row as the value that format 0003 makes of it."""
    row = world.row(table, key) or {}
    match table:
        case "characters":
            return sheets.character(json.loads(row["sheet"]))
        case "loot":
            return gear.pile(json.loads(row["pile"]) if row else {"gear": []})
        case "homebrew":
            return sheets.homebrew(json.loads(row["entries"]) if row else {"entries": []})
        case "settings":
            return {"choices": json.loads(row["choices"]) if row else {}}
        case "parties":
            return {"channel_id": row["channel_id"], "purge_at": row["purge_at"]}
        case _:
            return {"ended": row["ended"]}


def _place(world: _World, table: str, key: Values) -> tuple[str, int, int | None]:
    """The kind of a row's value, its key, and its party."""
    match table:
        case "characters":
            seat = world.row("members", {"character_id": key["id"]}) or {}
            return "sheet", key["id"], seat.get("party_id")
        case "loot":
            return "pile", key["party_id"], key["party_id"]
        case "homebrew":
            return "homebrew", key["guild_id"], None
        case "settings":
            return "settings", key["channel_id"], None
        case "parties":
            return "home", key["id"], key["id"]
        case _:
            return "ending", key["id"], (world.row(table, key) or {})["party_id"]


def _seating(world: _World, party_id: int) -> Values:
    rows = sorted(
        world.rows("members", {"party_id": party_id}).values(), key=lambda row: row["seat"]
    )
    return {"seats": [{name: row[name] for name in _SEAT} for row in rows]}


def _parts(before: _World, after: _World, reversals: list[Values]) -> Iterator[Part]:
    reseated = set()
    for reversal in reversals:
        table = reversal["table"]
        key = reversal["key"]
        if table == "members":
            reseated.add(reversal["before"]["party_id"])
        else:
            yield Part(
                *_place(after, table, key), _value(before, table, key), _value(after, table, key)
            )
    for party_id in reseated:
        yield Part(
            "seating", party_id, party_id, _seating(before, party_id), _seating(after, party_id)
        )


def _permits(world: _World, watched: list[Values], user_id: int) -> list[tuple[str, int]]:
    """A command watched the row of each party that its right rested on."""
    permits = []
    for party_id in {rows["where"]["id"] for rows in watched if rows["table"] == "parties"}:
        party = world.row("parties", {"id": party_id}) or {}
        seats = world.rows("members", {"party_id": party_id}).values()
        sheet_rows = (world.row("characters", {"id": seat["character_id"]}) or {} for seat in seats)
        if party["purge_at"] is not None:
            permits.append(("gm-or-manager", party_id))
        elif party["gm_id"] == user_id:
            permits.append(("gm", party_id))
        elif any(row["owner_id"] == user_id for row in sheet_rows):
            permits.append(("insider", party_id))
    return permits


class WaitingUndos:
    """Finds those that would still work, and what the rest of the upgrade must know of them."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        # By character or party, the highest line that an *Undo* would put back.
        self.highest_lines: defaultdict[int, int] = defaultdict(int)
        # By party, the characters that an *Undo* would seat again.
        self.returning: defaultdict[int, set[int]] = defaultdict(set)
        # By card, the *Undo* that would open it again. Its journey's wounds must join its parts.
        self.reopenings: dict[int, tuple[list[Part], Values]] = {}

    def _convert(self, row: Values, world: _World) -> _World | None:
        """Make an entry of one that would work in that world. Returns the world it leaves."""
        undo = json.loads(row["payload"])
        if world.digest(undo["watched"]) != undo["digest"]:
            return None
        earlier = world.without(undo["reversals"])
        parts = list(_parts(earlier, world, undo["reversals"]))
        columns = {
            **{name: row[name] for name in ("id", "guild_id", "user_id", "expires_at")},
            "made_at": (row["expires_at"] - _LIFETIME_SECONDS) * 1_000_000,
            "action": "upgrade",
            "permits": json.dumps(_permits(world, undo["watched"], row["user_id"])),
        }
        for part in parts:
            highest = max(self.highest_lines[part.key], part.before.get("last_line", 0))
            self.highest_lines[part.key] = highest
            self.returning[part.key] |= {
                seat["character_id"] for seat in part.before.get("seats", ())
            }
        if parts and parts[0].kind == "ending":
            self.reopenings[parts[0].key] = (parts, columns)
        elif not add_entry(self._tables, parts, **columns):
            add_entry(self._tables, [NO_CHANGE], **columns)
        return earlier

    def _convert_any(self, waiting: list[Values], world: _World) -> _World | None:
        """The newest that would work in that world, which then leaves the list."""
        for row in waiting:
            with suppress(*DAMAGE):
                if earlier := self._convert(row, world):
                    waiting.remove(row)
                    return earlier
        return None

    def convert_server(self, guild_id: int) -> None:
        """One that is overtaken works again once the later ones are pressed, so they are peeled."""
        waiting = self._tables.rows("pending", guild_id=guild_id, kind="undo")
        waiting.sort(key=lambda row: -row["expires_at"])
        peeled: _World | None = _World(self._tables)
        while peeled:
            peeled = self._convert_any(waiting, peeled)
        while self._convert_any(waiting, _World(self._tables)):  # peeling another had spoiled it
            pass
        self._tables.delete("pending", guild_id=guild_id, kind="undo")
