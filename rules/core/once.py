"""Keeping a figure for as long as the value that it was worked out from."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")
Kept = dict[Hashable, Any]


def once(kept: Kept, key: Hashable, work_out: Callable[[], T]) -> T:
    """Two threads may both work a figure out. They get equal ones, so either may be kept."""
    figure: T | None = kept.get(key)
    if figure is None:
        figure = kept[key] = work_out()
    return figure
