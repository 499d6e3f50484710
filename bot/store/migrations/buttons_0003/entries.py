"""Entries, as format 0003 stores them."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from bot.store.migrations.buttons_0003.tables import Tables, Values
from bot.store.migrations.rewriting import text_of

_LINE_IDENTITIES: dict[str, Callable[[Values], Hashable]] = {
    "gear": lambda item: item["line"],
    "entries": lambda entry: (entry["name"], entry["race"] is None, entry["item"] is None),
}


class Part(NamedTuple):
    """One value, as a change found it and as it left it."""

    kind: str
    key: int
    party_id: int | None
    before: Values
    after: Values


# For a command that changed nothing and offered *Undo* all the same, since an entry needs a part.
NO_CHANGE = Part("settings", 0, None, {}, {})


def _line_edits(field: str, before: list[Values], after: list[Values]) -> list[Values]:
    identity = _LINE_IDENTITIES[field]
    old = {identity(line): line for line in before}
    new = {identity(line): line for line in after}
    is_reordered = [key for key in old if key in new] != [key for key in new if key in old]
    changed = [
        {"before": line, "after": new.get(key), "place": place}
        for place, (key, line) in enumerate(old.items())
        if is_reordered or new.get(key) != line
    ]
    added = (line for key, line in new.items() if key not in old)
    return changed + [{"before": None, "after": line, "place": 0} for line in added]


def _edit_of(part: Part) -> Values:
    edit: Values = {"before": {}, "after": {}, "lines": []}
    for field in part.before.keys() - {"last_line"}:
        before = part.before[field]
        after = part.after[field]
        if field in _LINE_IDENTITIES:
            edit["lines"] = _line_edits(field, before, after)
        elif before != after:
            edit["before"][field] = before
            edit["after"][field] = after
    return edit


def add_entry(tables: Tables, parts: Sequence[Part], **shared: Any) -> bool:
    """Store the parts that change anything, and say if any did. `shared` are the other columns."""
    edits = [(part, _edit_of(part)) for part in parts]
    edits = [(part, edit) for part, edit in edits if any(edit.values()) or part is NO_CHANGE]
    rows = [
        {
            **shared,
            "part": number,
            "parts": len(edits),
            "undone": False,
            "kind": part.kind,
            "key": part.key,
            "party_id": part.party_id,
            "character_id": part.key if part.kind == "sheet" else None,
            "edit": text_of(edit),
        }
        for number, (part, edit) in enumerate(edits)
    ]
    tables.insert("entries", rows)
    return bool(rows)
