"""The actor itself: who it is, its scores, and how it moves."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from bot.formats.draft import Draft
from bot.formats.draft_builder import DraftBuilder
from bot.formats.figures import dig, members
from bot.formats.readers.foundry.checks import read_checks
from bot.formats.readers.foundry.document import Document
from bot.formats.readers.foundry.effects import ABILITIES, Effects
from bot.formats.readers.foundry.inventory import read_inventory
from bot.formats.readers.source import Source
from bot.inputs import names
from rules import Catalogue, Effect, InputError, Target, Traits
from rules.core import limits

_DETAILS = {
    "alignment": "alignment",
    "sex": "gender",
    "age": "age",
    "height": "height",
    "body-weight": "weight",
}
_OTHER_GAMES = (
    "attributes.movement",
    "abilities.str.proficient",
    "traits.size.value",
    "details.ancestry",
)
_GONE_BY_10 = ("classType", "equipmentType", "inventoryItems", "weightReduction")


def _is_from_10(actor: Document, items: Sequence[Document]) -> bool:
    paths = ("_stats.systemVersion", "flags.exportSource.systemVersion")
    major = next((str(v) for path in paths if (v := dig(actor.raw, path))), "").split(".")[0]
    if major.isdecimal():
        return len(major) > 1
    # A compendium file has no version, so its shape must tell.
    old = any(item[field] is not None for item in items for field in _GONE_BY_10)
    return "system" in actor.raw and not old


def _read_classes(builder: DraftBuilder, items: Sequence[Document]) -> None:
    levels: Counter[str] = Counter()
    for item in items:
        if item.type == "class" and "mythic" not in (item["subType"], item["classType"]):
            tag, level = str(item["tag"]), item.number("level")
            unchained = re.sub(r"(.+)Unchained$", r"unchained \1", tag)
            name = unchained if names.find(unchained, "class") else item.name
            levels[name] += 1 if level is None else int(level)
    builder.state_classes(+levels)


def _read_scores(builder: DraftBuilder, actor: Document, effects: Effects) -> None:
    for code, ability in ABILITIES.items():
        block, base = actor[f"abilities.{code}"], actor.number(f"abilities.{code}.value")
        lacking = isinstance(block, dict) and block.get("value", 10) is None
        if lacking or f"no{code.title()}" in effects.flags:
            builder.state(ability, "—")
            continue
        drain = actor.number(f"abilities.{code}.drain") or 0
        builder.state(
            ability, max(int(effects.total(ability, 10 if base is None else base) - drain), 0)
        )
        if base is None and actor[f"abilities.{code}.value"] is not None:
            builder.remark("skipped-formula", f"{code}: {actor[f'abilities.{code}.value']}")
        if 1 <= (points := actor.number(f"abilities.{code}.damage") or 0) <= limits.SCORE:
            builder.add_effect(Effect.named(f"{ability}-damage", int(points)))
        if penalty := actor.number(f"abilities.{code}.userPenalty"):
            builder.remark("skipped-effect", f"{code} {-abs(penalty)}")


def _read_body(builder: DraftBuilder, actor: Document, race: Document, effects: Effects) -> None:
    builder.state(
        "size",
        actor.size("traits.size")
        or actor.size("traits.size.base")
        or race.size("size")
        or "medium",
    )
    speeds = (actor.number("attributes.speed.land.base"), race.number("speeds.land"))
    usual = builder.character().speed
    builder.state(
        "speed", effects.total(Target.SPEED, next((s for s in speeds if s is not None), usual))
    )
    for way in ("fly", "swim"):
        base = actor.number(f"attributes.speed.{way}.base") or race.number(f"speeds.{way}")
        builder.state_other_speed(way, base and effects.total(f"{way}-speed", base))
    quadruped = actor["attributes.quadruped"]
    quadruped = race["quadruped"] if quadruped is None else quadruped
    builder.state("legs", 4 if quadruped else 2)
    if not quadruped and builder.character().scores.intelligence <= 2:
        builder.remark("assumed-two-legs")


def _read_capacity(builder: DraftBuilder, actor: Document, effects: Effects) -> None:
    def figure(path: str, default: int = 0) -> Fraction:
        return actor.number(f"details.carryCapacity.{path}") or Fraction(default)

    multiplier = figure("multiplier.base", 1) + figure("multiplier.user")
    aids = {
        "carry_bonus": effects.total(Target.CARRYING_STRENGTH, figure("bonus.user")),
        "carry_multiplier": effects.total(Target.CAPACITY, multiplier),
    }
    for aid, amount in aids.items():
        try:
            builder.traits |= Traits().but(**{aid: amount}).held()
        except InputError:
            builder.remark("skipped-value", amount)


def _draft(actor: Document, catalogue: Catalogue) -> Draft:
    system = dig(actor.raw, "_stats.systemId") or dig(actor.raw, "flags.exportSource.system")
    if system not in (None, "pf1") or any(actor[path] is not None for path in _OTHER_GAMES):
        raise InputError("other-game")
    if actor.type not in {"character", "npc", "None"} or not isinstance(actor["abilities"], dict):
        raise InputError("not-an-actor")
    builder = DraftBuilder("foundry", catalogue)
    items = [Document(one) for one in members(actor.raw.get("items"))]
    race = next((item for item in items if item.type == "race"), Document({}))
    from_10 = _is_from_10(actor, items)
    builder.state("name", actor.name)
    tagged = names.find(str(race["tag"]), "race", catalogue=catalogue)
    builder.state_race(race["tag"] if tagged else race.name)
    for option, detail in _DETAILS.items():
        builder.state(option, actor[f"details.{detail}"])
    if not from_10:
        builder.state("hp", actor["attributes.hp.max"] or actor["attributes.hp.value"] or None)
    _read_classes(builder, items)
    effects = Effects(builder, items)
    effects.state_steadiness()
    _read_scores(builder, actor, effects)
    _read_body(builder, actor, race, effects)
    _read_capacity(builder, actor, effects)
    read_inventory(builder, actor, items, scaled=from_10)
    builder.take_out_worn_bonuses()
    read_checks(builder, actor, items, effects)
    return builder.finish(lists_gear=True, marks_carried=True)


def read(source: Source) -> Iterator[Draft]:
    """A draft for each actor in the JSON."""
    document: Any = source.json
    for raw in members(document if isinstance(document, list) else [document]):
        if isinstance(raw.get("system", raw.get("data")), dict):
            yield _draft(Document(raw), source.catalogue)
