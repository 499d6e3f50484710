"""The numbers of a list's entries, which are not their counts."""

import re

_CIRCLED = re.compile(r"[①-⒇❶-❿](?= ?(?:[^\W\d]|\+))")
# Before an English name, `(2)` is commonly a count.
_PLAIN = re.compile(
    r"(?<![^\s:：,，、])(?:[(（]([0-9]{1,2})[)）]|([0-9]{1,2})、)(?= ?[\u3040-\u9fff])"
)
_BEFORE_A_LIST = "\n\r:："


def _lead(number: re.Match[str]) -> str:
    """The last character before it other than a space."""
    return number.string[max(number.start() - 40, 0) : number.start()].rstrip(" \t\u3000")[-1:]


def _parting(number: re.Match[str]) -> str:
    """It may be all that parts its entry from the last."""
    return "" if _lead(number) in f"{_BEFORE_A_LIST},，、;；。|-*" else "、"


def unnumbered(text: str) -> str:
    """Without `①`, and without `(1)` or `1、` where those open a list and count up."""
    if text.isascii():
        return text
    numbers = list(_PLAIN.finditer(text))
    count_up = all(int(own[1] or own[2]) == place for place, own in enumerate(numbers, 1))
    if len(numbers) > 1 and count_up and _lead(numbers[0]) in _BEFORE_A_LIST:
        text = _PLAIN.sub(_parting, text)
    return _CIRCLED.sub(_parting, text)
