"""What is stored, read as plain JSON, so that no expectation rests on the code that stored it."""

import json
from pathlib import Path

from rules.parties.clock import Clock
from tests.support.databases import contents

_RECORDS = {"pending", "entries", "ledger"}


def _document(text):
    """`last_line` only ever grows, so *Undo* leaves it be."""
    return {name: value for name, value in json.loads(text).items() if name != "last_line"}


def sheets_in(rows):
    return {row.id: _document(row.sheet) for row in rows["characters"]}


def holdings_in(rows):
    """By holder, its lines by their numbers. A pile goes by its party's id."""
    piles = {row.id: _document(row.document) for row in rows["party_documents"]}
    return {
        holder: {item["line"]: item for item in document["gear"]}
        for holder, document in (sheets_in(rows) | piles).items()
        if document.get("gear")
    }


def _party(row):
    clock = json.loads(row.clock or Clock().model_dump_json())
    return row._asdict() | {"revision": None, "clock": clock}


async def lasting(table):
    """All that is stored, but for the record of how it came to be."""
    rows = await contents(table.database)
    sheets = sheets_in(rows)
    return {name: own for name, own in rows.items() if name not in _RECORDS} | {
        "characters": {
            row.id: row._asdict() | {"sheet": sheets[row.id]} for row in rows["characters"]
        },
        "parties": {row.id: _party(row) for row in rows["parties"]},
        "party_documents": holdings_in(rows),
    }


def kept_of(released, current):
    """`current`, without any fields that have been added since."""
    if isinstance(released, dict) and isinstance(current, dict):
        return {key: kept_of(value, current[key]) for key, value in released.items()}
    if isinstance(released, list):
        return [kept_of(*pair) for pair in zip(released, current, strict=True)]
    return current


def ant_haul_as_trait(sheet):
    """Formats 0001 and 0002 could have it among the traits. It is always an effect now."""
    effects = [effect for effect in sheet["effects"] if effect["source"] != ["effect", "ant-haul"]]
    has_it = effects != sheet["effects"]
    return sheet | {"effects": effects, "traits": sheet["traits"] | {"ant_haul": has_it}}


def read_whole(kind, document):
    """The document must state every field, and just as the model would write it."""
    value = kind.model_validate_json(json.dumps(document))
    assert value.model_dump(mode="json") == document
    return value


def released_rows(version):
    """By table, those of the small campaign that was stored in that format."""
    file = Path(__file__).parents[1] / "released" / f"campaign-{version}.json"
    return json.loads(file.read_text(encoding="utf-8"))["rows"]
