"""Compass directions in a route, as in `20 miles north`. They are no places."""

import re

from bot.inputs import route_marks as marks
from bot.inputs.legs import tidied
from bot.inputs.places import Gazetteer
from bot.inputs.quantities import normalise
from bot.inputs.routes import LONGEST_ROUTE

_POINT = r"(?:(?:north|south)(?:[ -]?(?:east|west))?|east|west)(?:wards?)?"
_HAN_POINT = "[正真]?[东東南西北]{1,2}(?:方向?|[边邊面])?"
_NO_MORE_OF_A_NAME = rf"(?= ?(?:$|[,;、\n]|{marks.DISTANCE.pattern}))"
_AFTER_A_DISTANCE = (
    "(?:(?<=[0-9] )|(?<=mile )|(?<=miles )|(?<=km )|(?<=hex )|(?<=hexes ))"
    rf"(?:due )?(?-i:{_POINT})\b(?! of\b)"
)
# A capital after `to the` makes it a name.
_BY_ITSELF = (
    rf"(?:\b(?:go|head|going|heading) )?(?:\b(?:to|towards?) the (?-i:{_POINT})"
    f"|(?:^|(?<=[,;] )|(?<=then )|(?<=go )|(?<=head ))(?:due )?{_POINT})"
    f"(?: for)?(?:{_NO_MORE_OF_A_NAME}|(?= to ))"
)
_CHINESE = (
    f"(?:[往向朝]|去(?=..?[边面]))(?:{_HAN_POINT}|前)(?:走|行进|前进|行)?"
    f"(?:{_NO_MORE_OF_A_NAME}|(?=[ 到去骑乘坐穿]))"
)
_JAPANESE = (
    f"(?:^|(?<=[ ,;、で])|(?<=から)|(?<=マイル)|(?<=キロ)|(?<=クス))"
    f"(?:{_HAN_POINT}|(?:さらに)?[先前])[へに](?:向かって|向かう|進んで|進む)?"
)
_HEADING = re.compile(
    f"{_AFTER_A_DISTANCE}|{_BY_ITSELF}|{_CHINESE}|{_JAPANESE}", re.IGNORECASE | re.ASCII
)


def may_have_headings(text: str) -> bool:
    """False only for a route that has none."""
    return _HEADING.search(normalise(text)) is not None


def without_headings(text: str, known: Gazetteer) -> tuple[str, list[str]]:
    """A route without its directions, and those. One that has no distance is left as it is."""
    typed = tidied(text, LONGEST_ROUTE)
    if not (may_have_headings(typed) and marks.DISTANCE.search(typed)):
        return text, []
    route = marks.masking(typed, known)
    found = list(_HEADING.finditer(route.masked))
    typed = route.typed
    for heading in reversed(found):
        typed = f"{typed[: heading.start()]} {typed[heading.end() :]}"
    return (typed.strip(" ,、") if found else text), [heading[0] for heading in found]
