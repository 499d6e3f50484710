"""Trailhand's own character file, which docs/export-format.md describes."""

import json

from rules import Character

FORMAT = "trailhand-character"
VERSION = 1


def export_character(character: Character) -> bytes:
    document = {
        "format": FORMAT,
        "version": VERSION,
        "character": character.model_dump(mode="json"),
    }
    return json.dumps(document, ensure_ascii=False, indent=2).encode()
