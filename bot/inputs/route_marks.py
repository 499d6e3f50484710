"""The words that give a route its shape, in every language.

English and Chinese mark a name before it, and Japanese after it. The names of known places are
masked before any mark is looked for, so `Stairs to Heaven` holds none.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from bot.inputs import names
from bot.inputs.leg_phrases import STAYING
from bot.inputs.numbers import SPELT
from bot.inputs.places import Gazetteer
from bot.inputs.quantities import OVERLAND, normalise, unit_pattern
from rules import limits
from rules.overland.snow import Snow

MASK = "■"


class Role(Enum):
    """What a mark says of the name beside it. `BACK` and `ROUND_TRIP` need no name."""

    FROM = auto()
    TO = auto()
    VIA = auto()
    AVOID = auto()
    BACK = auto()
    ROUND_TRIP = auto()


def _pattern(expression: str) -> re.Pattern[str]:
    """`\\b` lies between a Latin letter and a kanji too."""
    return re.compile(expression, re.IGNORECASE | re.ASCII)


def _any_name(kind: str, *keys: str) -> str:
    """As it is listed, and in the simplified script."""
    listed = (name for key in keys for name in names.spellings(kind, key))
    return "|".join([*map(re.escape, listed), names.pattern_of(kind, *keys)])


_HEX = unit_pattern("hex")
_UNIT = f"{unit_pattern(*OVERLAND)}|{_HEX}"
_DISTANCE = rf"(?<![a-z0-9'#-])[0-9]|(?:{SPELT}) ?[个個つ]?(?:{_UNIT})"
_LABELLED = rf"(?:{_HEX}) ?#?(?P<label>[a-z]{{0,3}}-?[0-9]+(?:[-./][0-9]+)*[a-z]?)(?![a-z0-9])"
_ARROW = "[-=]>|[→⇒]"
_DASH = f"[–—~〜]|- |(?<={MASK})-(?={MASK})"
_MANNER = r"\b(?:by|on|in|with|through|riding|flying|swimming|walking)\b|[骑騎乘坐冒]|步行|徒步"
# Before more legs than one, it gives their sum and no further leg.
_IN_ALL = "[一总]?共"
_WHEN_OR_HOW = (
    r"\b(?-i:today|tonight|tomorrow|(?:at|by) (?:night|dawn|dusk)|quickly|slowly|carefully)\b"
)
_WAIT = f"(?<![a-z])(?:{_any_name('pause', 'wait')})|等|{STAYING}"
_SNOW = f"(?-i:{_any_name('snow', *Snow).lower()})"

_VERBS = (
    "^(?:(?:we|let's|first|now|go|head|travel|march|continue|return|turn|move|hike|set|press"
    "|back|home|on|off|out|up|down|over|straight) )+"
)
_FROM = r"(?:^(?:go|head|travel|march) )?\bfrom\b|[从從]"
_TO = (
    rf"(?:{_VERBS})?\bto\b|(?:现在|马上|立刻)?就?出[发發](?:前往|[到去])"
    f"|前往|返回到?|回到|^回(?![家去程来廊])|回(?={MASK})|[到至去]|往(?![復复返回])"
)
_VIA = (
    r"\b(?:via|by way of)\b"
    rf"|\b(?:over|through|across|past)(?= (?:the )?{MASK})"
    f"|途[经經]|[经經][过過由]?|(?:翻[越过過]|穿[越过過]|路[过過]|取道|走)(?={MASK})"
)
_AVOID = (
    r"\b(?:(?:but )?(?:avoid(?:ing)?|bypassing|skipping|not (?:via|over|through)))\b"
    rf"|\b(?:around|without)(?= (?:the )?{MASK})|[避绕繞][开開过過]|不(?:[经經][过過]?|走)"
)
# Before a distance, 向かって says that the place is not reached.
_GOING = "戻る|帰る|行く|向かう|寄る|戻って|帰って|行って|向かって(?! ?[0-9])|寄って"
_AFTER_TO = f"(?:まで|へ)(?:{_GOING})?|に(?:{_GOING})"
_AFTER_VIA = f"を?経由(?:で|して)?|を経て|を通って|(?<={MASK})(?:を越えて|越えで)"
_AFTER_AVOID = "[をは](?:避けて|通らずに?|通らないで|迂回して)"
_BACK = (
    r"^(?:(?:go|head|turn|come) )?(?:back(?: home| again| the same way)?|return(?: home)?|home)\b"
    "|(?:来た道を)?(?:戻る|もどる|引き返す|帰る)|帰り道?|帰路|復路"
    "|(?:原路)?(?:返回|折返)|回程|返程|回去|回家|回来"
)
_ROUND_TRIP = r"\(?round[ -]trip\)?|の?往復|往[复返]|来回"

_BEFORE_A_NAME = {Role.AVOID: _AVOID, Role.FROM: _FROM, Role.VIA: _VIA, Role.TO: f"{_TO}|{_ARROW}"}
_AFTER_A_NAME = {
    Role.FROM: "から",
    Role.TO: _AFTER_TO,
    Role.VIA: _AFTER_VIA,
    Role.AVOID: _AFTER_AVOID,
}
# Anything else after it makes it part of a name, as in `Back Creek`, or a mark, as in 返回灰港.
_BACK_ALONE = f"(?:{_BACK})(?:は|(?= ?(?:$|{_MANNER}|{_FROM}|{_VIA}|{_AVOID})))"
_THE_SAME_WAY_TO = "原路(?:返回|折返|回)到?|^(?:go )?back the same way to"
_MARKS = [
    (Role.ROUND_TRIP, False, _ROUND_TRIP),
    (Role.BACK, False, f"{_BACK_ALONE}|{_THE_SAME_WAY_TO}"),
    *((role, True, mark) for role, mark in _AFTER_A_NAME.items()),
    *((role, False, mark) for role, mark in _BEFORE_A_NAME.items()),
]
_ANY_MARK = _pattern("|".join(f"({mark})" for _, _, mark in _MARKS))

_COMMA = r"(?<![0-9]),|,(?![0-9])|、"
_THEN = (
    r"[;\n。]|\b(?:and )?then\b|その後|そのあと|それから|然[后後]|再(?=走)"
    "|(?<=て)から|(?<=んで)から|(?<=行って)|(?<=寄って)(?!から)"
    "|(?<=向かって)(?! ?[0-9])|(?<=泊して)|(?<=待機して)|(?<=休んで)|(?<=待って)"
)
_AND = (
    r"\b(?:there )?and(?= (?:(?:go |head |come )?back|return|(?:on )?to|wait|rest|camp|stay)\b)"
    "|再(?=返回|原路|[回到去骑騎乘坐]|步行|徒步)"
)
_LISTED = f"{MASK}+(?:(?:、|,? and |, ?){MASK}+(?!{MASK}| to ))+"

HOME = _pattern(r"\bhome\b|回家")
PARTING = _pattern(f"(?P<comma>{_COMMA})|(?P<then>{_THEN})|(?P<and>{_AND})")
ARROW = _pattern(_ARROW)
DASH = _pattern(f"(?:{_DASH})(?! ?[0-9])")
DISTANCE = _pattern(_DISTANCE)
LABELLED_HEX = _pattern(_LABELLED)
# Its commas part names, and no parts of the route.
LIST_OF_NAMES = _pattern(
    f"(?:{_VIA}|{_AVOID}) ?{_LISTED}|(?<!{MASK}){_LISTED}(?={_AFTER_VIA}|{_AFTER_AVOID})"
)
# A name surely ends at the first of these, and at the others if what follows can be read.
NAME_END = _pattern(
    f"(?P<sure>:|{_DASH}|{_DISTANCE}|{_LABELLED}|{_WHEN_OR_HOW}"
    f"|{_IN_ALL}(?=[0-9])|(?<={MASK})方[向面])"
    f"|{_MANNER}|[走沿]|{_WAIT}|(?<={MASK} ){_SNOW}"
)
# Where a name can begin that is marked after it, as in 馬車で狼の丘まで.
NAME_START = _pattern("(?P<sure>(?<=..)で)|で|歩いて|に乗って|の中を?|先の|先にある|(?P<space> )")
# Before `to`, these tell of the going, and are no place that it starts from.
NO_ORIGIN = _pattern(
    "^(?:we |let's )?(?:ride|run|hustle|hurry|rush|sneak|teleport|today|tonight|tomorrow)$"
    "|连夜|[今明][天晚早]|(?:[走赶跑飞]|传送|行军)$"
)
# After a known name, none of these is more of that name.
LINKING_WORD = _pattern(
    rf"(?<={MASK}) (?-i:along|at|by|during|for|in|not|on|over|through|using|with|without)\b"
)
MANNER_WORD = _pattern(f"{_MANNER}|^(?:fly|swim|walk|sail)$|[でて]$|の中を?$")
WAIT = _pattern(f"{_WAIT}|泊|过夜")
WAIT_AT = _pattern(
    rf"\b(?:at|in) (?:the )?(?P<english>{MASK}+)|在(?P<chinese>{MASK}+)"
    f"|(?P<japanese>{MASK}+)(?:で|にて|に)"
)

_PASS = "(?:(?:high|mountain) )?pass|峠|山口|[垭埡隘]口"
A_PASS = _pattern(f"(?:the )?(?:{_PASS})")
# A word that stands where only a place can, as `pass` does in `over the pass`.
_COMMON_NAME = _pattern(
    r"\b(?:over|through|across|past|around|without) the "
    rf"(?P<english>{_PASS}|[a-z]+)\b(?! [a-z]*{MASK})"
    f"|(?P<japanese>{_PASS})(?=を越えて|越えで)|(?:翻[越过過]|穿[越过過]|走)(?P<chinese>{_PASS})"
)

_WORDS_OF_PLACES = _pattern(f"{_ANY_MARK.pattern}|{_BACK.replace('^', '')}|{_LABELLED}|^[^0-9]*$")
_MORE_WORDS_OF_PLACES = _pattern(
    rf"\b(?:at|in) (?:the )?(?-i:[A-Z])|(?:{_WAIT}).* (?:at|in) [^0-9]"
    f"|[でに在].{{0,90}}(?:{_WAIT}|泊)"
    r"|\b(?:over|through|across|past) (?:the )?(?-i:[A-Z])|(?:^|[,、])回"
)
_NAME_BEGINS = _pattern(rf"{_ANY_MARK.pattern}|{PARTING.pattern}|\b(?:over|through|at)\b|在")
_ASKING_BEFORE = _pattern(
    "how (?:far|long|many days)(?: is(?: it)?| (?:does|will|would) it take)?"
    "(?: to (?:get|go|travel))? "
)
_ASKING_AFTER = _pattern(
    "(?:需?要走?|有)?(?:多久|多远|多长时间|几天|多少天)$"
    "|は?(?:何日|どれくらい|どのくらい)(?:かかる|かかりますか|ですか)?$"
)
# Words that add nothing, and would otherwise become part of a new place's name.
_CHATTER = _pattern(
    r"\b(?-i:(?:which |that )?is |about |around |roughly |approximately |some ){1,3}(?=[0-9])"
    rf"|\bfor (?=[0-9.,]+ ?(?:{_UNIT}))"
    f"|{_IN_ALL}(?=[0-9][^,;、]*+(?:[,;、][^0-9]*+)?$)"
    "|(?:大[约概]|有|需?要(?=走)|继续(?=走)|およそ|(?<![一-龥])[约約]){1,3}"
    f"(?=走? ?(?:{_DISTANCE}))"
    "|(?:^|(?<=[,;、。 ])|(?<=然后))"
    "(?:(?:我们|咱们|大家|先|直接|继续|一起|走|赶){1,4}(?=[到去至往]|前往)"
    "|まずは?|次[には]|そのまま|みんなで|全員で)"
    "|[往向](?=[上下]游)|(?<=[上下]流)へ"
)
_MORE_OF_A_DISTANCE = _pattern(f"[.,/][0-9]| ?(?:{_UNIT})")


@dataclass(frozen=True)
class Text:
    """Some of a route as it was `typed`, and the same with each known name `masked`."""

    typed: str
    masked: str

    def __getitem__(self, part: slice) -> "Text":
        return Text(self.typed[part], self.masked[part])

    def __bool__(self) -> bool:
        return bool(self.typed)

    def stripped(self) -> "Text":
        start = len(self.typed) - len(self.typed.lstrip())
        return self[start : len(self.typed.rstrip())]


@dataclass(frozen=True)
class Phrase:
    """The `text` between two marks, and the `role` that one of them gives to a name in it.

    The name begins the text, unless it `is_marked_after`.
    """

    role: Role | None
    text: Text
    is_marked_after: bool = False


def _is_ground(name: str) -> bool:
    return names.find(name, "snow", "terrain", "pause") is not None


def _without_the_question(route: Text) -> Text:
    """Every route asks how long it takes, so words that only ask that add nothing."""
    route = route[: len(route.masked.rstrip(".?!。"))]
    if asked := _ASKING_AFTER.search(route.masked):
        route = route[: asked.start()]
    asked = _ASKING_BEFORE.match(route.masked)
    return route[asked.end() :] if asked else route


def _without_chatter(route: Text) -> Text:
    typed = route.typed
    masked = route.masked
    for found in reversed(list(_CHATTER.finditer(masked))):
        start, end = found.span()
        typed = typed[:start] + typed[end:]
        masked = masked[:start] + masked[end:]
    return Text(typed, masked)


def _common_names(masked: str, known: Gazetteer) -> Iterator[tuple[int, int]]:
    """Where `the pass` or `the bridge` stands for a place. Beside a distance, it is scenery."""
    for found in islice(_COMMON_NAME.finditer(masked), limits.ROUTE_LEGS):
        start, end = found.span(str(found.lastgroup))
        name = masked[start:end]
        clause = PARTING.split(masked[:start])[-1] + PARTING.split(masked[start:])[0]
        is_a_place = A_PASS.fullmatch(name) or (known.partly_named(name) and not _is_ground(name))
        if is_a_place and not DISTANCE.search(clause):
            yield start, end


def masking(text: str, known: Gazetteer) -> Text:
    """A name that is also a leg's word, such as `Deep Snow`, must be spelt as on the map."""
    masked = list(text)
    for start, end, name in known.occurrences(text):
        is_a_legs_word = text[start:end] != name and _is_ground(name)
        is_a_distance = text[end - 1].isdigit() and _MORE_OF_A_DISTANCE.match(text, end)
        if not (is_a_legs_word or is_a_distance):
            masked[start:end] = MASK * (end - start)
    for start, end in _common_names("".join(masked), known):
        masked[start:end] = MASK * (end - start)
    return _without_chatter(_without_the_question(Text(text, "".join(masked))))


def _marks(clause: Text) -> list[tuple[re.Match[str], Role, bool]]:
    """Each, with its role and whether it follows its name. A dash before any distance is `to`."""
    distance = DISTANCE.search(clause.masked)
    dashes = DASH.finditer(clause.masked, 1, distance.end() if distance else len(clause.masked))
    marks = [(dash, Role.TO, False) for dash in dashes]
    for found in _ANY_MARK.finditer(clause.masked):
        role, is_after, _ = _MARKS[(found.lastindex or 0) - 1]
        marks.append((found, role, is_after))
    return sorted(marks, key=lambda mark: mark[0].start())


def phrases_of(clause: Text) -> list[Phrase]:
    """All of it but its marks, in order. A mark that lacks its name has a phrase with no text."""
    phrases = []
    role = None
    start = 0
    for found, mark, is_after in _marks(clause):
        text = clause[start : found.start()].stripped()
        start = found.end()
        if is_after:
            if role not in {None, mark}:
                phrases.append(Phrase(role, text[:0]))
            phrases.append(Phrase(mark, text, is_marked_after=True))
        else:
            phrases.append(Phrase(role, text))
        role = None if is_after else mark
        if role in {Role.BACK, Role.ROUND_TRIP}:
            phrases.append(Phrase(role, text[:0]))
            role = None
    phrases.append(Phrase(role, clause[start:].stripped()))
    return [phrase for phrase in phrases if phrase.role or phrase.text]


def may_name_places(text: str) -> bool:
    """False only for what can be nothing but plain legs."""
    text = normalise(text)
    return bool(_WORDS_OF_PLACES.search(text) or _MORE_WORDS_OF_PLACES.search(text))


def split_last_name(text: str) -> list[tuple[str, str]]:
    """Each way of parting what is settled from a name that is still being typed, longest first."""
    starts = [0, *(found.end() for found in _NAME_BEGINS.finditer(text))]
    typed_names = [text[start:].lstrip() for start in starts]
    return [(text[: len(text) - len(name)], name) for name in typed_names]


def is_a_whole_entry(text: str) -> bool:
    """Whether it needs no place after it, as `back` and `ford` do not."""
    return bool(_pattern(_BACK).fullmatch(text) or names.find(text, "pause"))
