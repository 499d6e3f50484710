"""A character as the text that is stored."""

from functools import lru_cache

from rules import Character


def sheet_of(character: Character) -> str:
    return character.model_dump_json(exclude_defaults=True)


# Each command reads a whole party, in which few sheets have changed. The text is the key, so
# nothing here can go stale.
@lru_cache(maxsize=64)
def character_of(sheet: str) -> Character:
    return Character.model_validate_json(sheet)
