"""One folder a language, named as Discord names it: Fluent messages, and the names of things."""

import csv
import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent
ENGLISH = "en"
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/names.toml")))


def language_for(locale: str) -> str:
    """The same language serves its other regions, as zh-CN does zh-TW."""
    if locale in LANGUAGES:
        return locale
    kin = (language for language in LANGUAGES if language[:2] == locale[:2])
    return next(kin, ENGLISH)


class _LongList(Mapping[str, list[str]]):
    """The names in one CSV file. A row stays a line of text until it is asked for."""

    def __init__(self, file: Path) -> None:
        lines = file.read_text(encoding="utf-8").splitlines()
        self._lines = dict(line.split(",", 1) for line in lines if not line.startswith("#"))

    def __getitem__(self, key: str) -> list[str]:
        return next(csv.reader([self._lines[key]]))

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)


@cache
def names(language: str) -> dict[str, Mapping[str, list[str]]]:
    """By kind and key: the name to show, then its aliases."""
    folder = FOLDER / language
    long_lists = {file.stem: _LongList(file) for file in sorted(folder.glob("names/*.csv"))}
    return tomllib.loads((folder / "names.toml").read_text(encoding="utf-8")) | long_lists


def names_of(language: str, kind: str, key: str) -> list[str]:
    """One thing's names. Without a translation they are English, and without those, its key."""
    for table in (names(language), names(ENGLISH)):
        if listed := table.get(kind, {}).get(key):
            return listed
    is_table_key = kind != "custom" and re.fullmatch("[a-z0-9_-]+", key)
    if is_table_key:
        return [key.replace("-", " ").replace("_", " ").capitalize()]
    return [key]
