"""Long lists, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

from bot.locales.words import Words
from bot.ui.controls import Button, control_id

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    """The entries on page `number` of `count`."""

    entries: Sequence[T]
    number: int
    count: int

    def footer(self, words: Words) -> str:
        return words("page", page=self.number, pages=self.count) if self.count > 1 else ""

    def buttons(self, words: Words, action: str, key: int) -> list[Button]:
        """*Previous* and *Next*, if there are several pages. Their ids are `action:key:page`."""
        if self.count == 1:
            return []
        turns = {"button-previous": self.number - 1, "button-next": self.number + 1}
        return [
            Button(words(label), control_id(action, key, page), enabled=1 <= page <= self.count)
            for label, page in turns.items()
        ]


def page_of(entries: Sequence[T], size: int, number: int = 1) -> Page[T]:
    """The list may have shrunk since the button was made, so `number` is kept within it."""
    count = max(ceil(len(entries) / size), 1)
    number = min(max(number, 1), count)
    return Page(entries[(number - 1) * size : number * size], number, count)
