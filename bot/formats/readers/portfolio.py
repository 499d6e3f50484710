"""What a Hero Lab portfolio marks as left on the ground, which its XML output does not."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from bot.formats.draft_builder import DraftBuilder
from rules import HouseRules, Item
from rules.core import limits
from rules.gear.packing import weigh

_GROUND, _MONEY = "gGround", "gMoney"


def codes_on_the_ground(hero: Element) -> list[str]:
    """The code of each pick that lies there, or lies in something that does."""
    picks = {pick.get("index"): pick for pick in hero.iterfind("container/pick")}
    codes = []
    for pick in picks.values():
        holder: Element | None = pick
        for _ in range(limits.NESTING):
            holder = None if holder is None else picks.get(holder.get("holder", ""))
            if holder is not None and holder.get("thing") == _GROUND:
                # A magic weapon's kind is the last pick within it.
                codes.append([one.get("thing", "") for one in pick.iter("pick")][-1])
                break
    return codes[: limits.GEAR_LINES]


def _likeness(code: str, item: Item) -> tuple[int, int]:
    """`fFlintStl` is flint and steel: each part is a word with some letters left out."""
    words = re.findall("[a-z]+", f"{item.name or item.key}".lower())
    parts = [part.lower() for part in re.findall("[A-Z][a-z]*", code[:40])]

    def shortens(part: str, word: str) -> bool:
        letters = iter(word)
        return part[0] == word[0] and all(letter in letters for letter in part)

    return sum(len(part) for part in parts if any(shortens(part, w) for w in words)), -len(words)


def leave_behind(builder: DraftBuilder, codes: Sequence[str], *, coin_weight: bool) -> None:
    """Codes are matched to names by likeness, so the file's total must bear the match out."""
    gear = list(builder.gear)
    for code in codes:
        free = [item for item in gear if item.carried and item.is_coin == (code == _MONEY)]
        if code != _MONEY and free:
            best = max(free, key=lambda item: (*_likeness(code, item), not item.worn))
            free = [best] if _likeness(code, best)[0] else []
        for item in free:
            gear[item.line - 1] = item.but(carried=False, worn=False)
    total = weigh(tuple(gear), HouseRules(coin_weight=coin_weight)).borne
    if builder.totals.weight is not None and abs(total - builder.totals.weight) < 1:
        builder.gear = gear
    elif codes:
        builder.remark("skipped-left-behind", len(codes))
