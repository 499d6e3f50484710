"""Gear of format 0002, whose holders did not yet remember the numbers of their lines."""

from typing import Any

Document = dict[str, Any]


def item(old: Document) -> Document:
    """An item is stored as it was."""
    return dict(old)


def pile(old: Document) -> Document:
    """New lines will be numbered from its highest."""
    gear = [item(line) for line in old["gear"]]
    return {"gear": gear, "last_line": max((line["line"] for line in gear), default=0)}
