"""What every format is read into: a character, and an account of how it was read."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from rules import BOOK, Catalogue, Character, HouseRules, Label, Scores, add_effect
from rules.core.frozen import Exact, Frozen
from rules.core.rulings import BY_THE_BOOK
from rules.gear.packing import Gear

Remark = Literal[
    "skipped-value",
    "skipped-formula",
    "skipped-effect",
    "skipped-item",
    "skipped-text",
    "skipped-weightless-coins",
    "assumed-weightless",
    "assumed-likeness",
    "assumed-plain-armor",
    "assumed-one-armor",
    "assumed-shortened",
    "assumed-main-class",
    "assumed-steady",
    "assumed-two-legs",
    "assumed-four-legs",
    "assumed-columns",
    "assumed-loose",
    "skipped-gear",
    "skipped-left-behind",
    "assumed-each",
    "assumed-hit-dice",
    "assumed-no-rage",
    "assumed-base-statistics",
    "assumed-animal",
    "assumed-coin-weight",
    "assumed-effect",
    "assumed-armor-category",
    "assumed-left",
    "assumed-tack",
    "assumed-first-score",
    "assumed-price",
    "assumed-raging",
]


class Subjects(Frozen):
    """How many things a remark is about, and the first of them."""

    count: int
    first: tuple[str, ...]


class Totals(Frozen):
    """Figures that the file has worked out for itself, to set beside ours."""

    weight: Exact | None = None
    limits: tuple[Exact, Exact, Exact] | None = None
    speed: Exact | None = None
    hit_dice: int | None = None


def _weightless_names(gear: Gear) -> set[str]:
    return {item.name for item in gear if not item.weight}


class Draft(Frozen):
    """A character as a file gave it.

    `stated` names the fields and scores that the source gave. None is a whole character, but
    for its condition, unless it `has_condition`.
    `animals` were listed among its gear, and are offered as characters of their own.
    """

    format: str
    character: Character
    stated: frozenset[str] | None = None
    has_condition: bool = False
    remarks: dict[Remark, Subjects] = {}  # noqa: RUF012
    totals: Totals = Totals()
    animals: tuple["Draft", ...] = ()

    def states(self, field: str) -> bool:
        """Whether the source gave that field."""
        return self.stated is None or field in self.stated

    def laid_over(
        self, old: Character | None, catalogue: Catalogue = BOOK, house: HouseRules = BY_THE_BOOK
    ) -> Character:
        """What the source leaves unsaid stays as it was in an existing character."""
        character = self._merged(old, catalogue)
        # Foundry stores no totals, so those worked out for it hold under any load.
        if self.stated is None or "bonuses" not in self.stated or self.format == "foundry":
            return character
        # The file's totals count the load, which corrections and house rules may have changed.
        totals = {bonus.check: bonus.total for bonus in character.bonuses}
        return character.stating(totals, house)

    def _merged(self, old: Character | None, catalogue: Catalogue) -> Character:
        if old is None:
            return self.character
        if self.stated is None:
            condition = self.character.condition if self.has_condition else old.condition
            merged = self.character.but(gear=old.gear, last_line=old.last_line, condition=condition)
        else:
            merged = old.edited(catalogue=catalogue, **self._changes(self.stated, catalogue))
        if not self.states("effects"):
            for effect in self.character.effects:  # ant haul, if it was among the traits
                merged = add_effect(merged, effect, catalogue)
        return merged.restating(self.character.gear) if self.states("gear") else merged

    def _changes(self, stated: frozenset[str], catalogue: Catalogue) -> dict[str, Any]:
        """For `Character.edited`: all that it states but the gear."""
        figures = vars(self.character) | vars(self.character.scores)
        changes = {field: figures[field] for field in stated - {"gear"}}
        if changes.get("race"):
            changes["animal"] = None
        if changes.get("animal"):
            changes["race"] = None
        for field, table in (("race", catalogue.races), ("character_class", catalogue.classes)):
            if changes.get(field) and changes[field] not in table:
                changes[field] = Label(changes[field])
        return changes

    def corrected(self, catalogue: Catalogue = BOOK, **changes: Any) -> Self:
        """With its owner's changes, and without the remarks that they settle."""
        stated = None if self.stated is None else self.stated | changes.keys()
        character = self.character.edited(catalogue=catalogue, **changes)
        return self.but(character=character, stated=stated, remarks=self._still_true(changes))

    def _still_true(self, changes: Mapping[str, Any]) -> dict[Remark, Subjects]:
        remarks = dict(self.remarks)
        if "legs" in changes:
            remarks.pop("assumed-two-legs", None)
            remarks.pop("assumed-four-legs", None)
        if "gear" in changes and (doubted := remarks.pop("assumed-weightless", None)):
            was = _weightless_names(self.character.gear)
            now = _weightless_names(changes["gear"])
            left = tuple(name for name in doubted.first if name in now or name not in was)
            if count := doubted.count - len(doubted.first) + len(left):
                remarks["assumed-weightless"] = Subjects(count=count, first=left)
        return remarks

    @property
    def unstated(self) -> list[str]:
        """The figures that bear on an answer and that the source does not give."""
        body = () if self.states("race") else ("size", "legs", "speed")
        if self.states("animal"):
            return []
        asked = ("name", *Scores.model_fields, "hit_points", "level", *body, "gear")
        return [field for field in asked if not self.states(field)]
