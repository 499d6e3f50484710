"""Words for a part of what is held: `all torches`, `half the gold`, `everything but the wand`."""

import re
from fractions import Fraction

from bot.inputs import names
from bot.inputs.gear.phrases import identify
from bot.inputs.money import is_word
from bot.inputs.quantities import normalise
from rules.gear.packing import Gear

_ALL = names.pattern_of("treasure-word", "all")
_SHARES = {
    Fraction(1): _ALL,
    Fraction(1, 2): "half(?![ -](?:an? |dozen))|半分|一半|半数",
}
_SHARE_OF_A_NAME = {
    share: re.compile(
        rf"^(?:{word})(?![a-z])(?: of)?(?: my| the)?[ の的]*|[ をの的]?(?<![a-z])(?:{word})$",
        re.IGNORECASE,
    )
    for share, word in _SHARES.items()
}
_EACH_OF_THEM = re.compile(
    r"(?<=p) (?:each|apiece)\b|每人各?|各自|[1一]人(?:あたり|につき)|ずつ", re.IGNORECASE
)
_THE_REST = f"(?:(?:其[他余]的?)?(?:{_ALL}|都|全)){{0,2}}(?:卖[掉了]?)?"
_ALL_BUT = re.compile(
    rf"(?:(?:{_ALL}),? (?:but|other than|apart from)|(?:(?:{_ALL}),? )?except(?: for)?) (.+)"
    rf"|(?:(?:{_ALL})[, ]*)?除(?:了|(?=.+外))(.+?)(?:[以之]?外的?)?[, ]?{_THE_REST}"
    rf"|(.+?)(?:以外|を除[くき]|を除いて)[のはを的、 ]?(?:{_ALL})?(?:売る)?",
    re.IGNORECASE,
)


def split_share(entry: str) -> tuple[str, Fraction | None]:
    """The name in `all torches` or `金貨半分`, and that share. A `half-plate` has none."""
    for share, pattern in _SHARE_OF_A_NAME.items():
        name, count = pattern.subn("", entry.strip())
        if count and (share == 1 or not identify(entry)):
            return name, share
    return entry, None


def excepted_from_all(gear: Gear, text: str) -> str | None:
    """The list after `all except`, which is empty for `all`. None for any other text or a name."""
    if is_word(text, "all"):
        excepted = ""
    elif found := _ALL_BUT.fullmatch(normalise(text)):
        excepted = found[found.lastindex or 0]
    else:
        return None
    return None if any(names.fold(item.name) == names.fold(text) for item in gear) else excepted


def means_everything(gear: Gear, text: str) -> bool:
    """Whether it says `all`, with or without exceptions."""
    return excepted_from_all(gear, text) is not None


def for_one_of_several(text: str) -> str:
    """Without the `each` of `50 gp each`, where each of several is meant anyway."""
    return _EACH_OF_THEM.sub("", text, count=1).strip()
