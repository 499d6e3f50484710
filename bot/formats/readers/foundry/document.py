"""Looking into Foundry's JSON, where any value may be missing or of another type."""

from fractions import Fraction
from typing import Any

from bot.formats.figures import dig, number
from rules import Size

SIZE_CODES = dict(zip("fine dim tiny sm med lg huge grg col".split(), Size, strict=True))  # noqa: SIM905


class Document:
    """An actor or an item. Paths start from its `system`, which was `data` up to 0.81."""

    def __init__(self, raw: dict[str, Any]) -> None:
        self.raw = raw
        self.name = str(raw.get("name") or "")
        self.type = str(raw.get("type"))
        self._system = raw.get("system", raw.get("data"))

    def __getitem__(self, path: str) -> Any:
        return dig(self._system, path)

    def number(self, *paths: str) -> Fraction | None:
        """From the first of the paths that holds one."""
        return next((n for path in paths if (n := number(self[path])) is not None), None)

    def size(self, path: str) -> Size | None:
        return SIZE_CODES.get(str(self[path]))

    @property
    def in_effect(self) -> bool:
        """Whether a buff is on, or an item is equipped."""
        if self.type == "buff":
            return bool(self["active"])
        put_away = self["equipped"] is False or self["carried"] is False or self["quantity"] == 0
        return not (self["disabled"] or put_away)
