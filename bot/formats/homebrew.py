"""The file that `/homebrew export` writes and `/homebrew import` reads."""

import json
from typing import NamedTuple

from pydantic import ValidationError

from bot.inputs.homebrew import checked, identity_of
from rules import InputError, limits
from rules.core.frozen import as_input_error
from rules.parties.homebrew import Entry, Homebrew

# docs/homebrew.md describes it.
_FORMAT = "trailhand-homebrew"
_VERSION = 2


class Fault(NamedTuple):
    """The entry that spoils a file, by its number and name, and why."""

    entry: str
    cause: InputError


def export_homebrew(homebrew: Homebrew) -> bytes:
    """Every entry, with every figure."""
    entries = []
    for entry in homebrew.entries:
        rows = entry.model_dump(mode="json")
        entries.append({field: row for field, row in rows.items() if row is not None})
    document = {"format": _FORMAT, "version": _VERSION, "entries": entries}
    return json.dumps(document, ensure_ascii=False, indent=1).encode()


def _listed(content: bytes) -> list[object]:
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        raise InputError("homebrew-file", "file") from None
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise InputError("homebrew-file", "file")
    if document.get("version") not in range(1, _VERSION + 1):
        raise InputError("export-version", limit=_VERSION)
    if not isinstance(listed := document.get("entries"), list):
        raise InputError("homebrew-file", "file")
    if len(listed) > limits.HOMEBREW_ENTRIES:
        raise InputError("homebrew-full", limit=limits.HOMEBREW_ENTRIES)
    return listed


def read_homebrew(content: bytes) -> list[Entry] | Fault:
    """All of a file's entries, or the first that will not do."""
    entries: dict[object, Entry] = {}
    for number, raw in enumerate(_listed(content), 1):
        label = f"{number}. {raw.get('name', '') if isinstance(raw, dict) else ''}"[:90]
        try:
            entry = checked(Entry.model_validate(raw))
        except ValidationError as error:
            return Fault(label, as_input_error(error))
        except InputError as error:
            return Fault(label, error)
        if entries.setdefault(identity_of(entry), entry) is not entry:
            return Fault(label, InputError("item-twice", item=entry.name))
    return list(entries.values())
