"""The words of dates and durations, in every language."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import Generic, TypeVar

from bot import locales
from bot.inputs.names import fold
from bot.inputs.numbers import SPELT, spelt_number
from bot.inputs.quantities import normalise
from bot.locales.messages import messages_in
from rules.parties.calendars import DAYS_PER_WEEK, OWN, Calendar

T = TypeVar("T")

UNTIL = re.compile(r"^(?:until|till?|up to|to|by|[直等睡]?[到至])(?![a-z])|(?:までに?|[为為]止)$")
_SPELT = re.compile(SPELT)
_NUMBERED_MONTH = re.compile("[0-9]+月")
_SHORT_NAME = 3


def folded(text: str) -> str:
    """In one case, width, kana and Chinese script, with its spaces kept."""
    return " ".join(map(fold, normalise(text).replace("〇", "零").split()))


def in_figures(text: str) -> str:
    """`two weeks` as `2 weeks`, and `三天` as `3天`."""
    return _SPELT.sub(lambda found: str(spelt_number(found[0])), text)


class Vocabulary(Generic[T]):
    """What some words mean, to be found in `folded` text."""

    def __init__(self, meanings: Mapping[str, T]) -> None:
        self.meanings = {folded(word): meaning for word, meaning in meanings.items()}
        longest_first = sorted(self.meanings, key=len, reverse=True)
        self.pattern = "|".join(map(self._whole, longest_first)) or "(?!)"

    @staticmethod
    def _whole(word: str) -> str:
        return rf"(?<![a-z]){re.escape(word)}(?![a-z])" if word.isascii() else re.escape(word)

    def take(self, text: str) -> tuple[T | None, str]:
        """The meaning of the first of its words in the text, and the text without that word."""
        found = re.search(self.pattern, text)
        if not found:
            return None, text
        return self.meanings[found[0]], f"{text[: found.start()]} {text[found.end() :]}".strip()


def vocabulary(words: Mapping[T, str]) -> Vocabulary[T]:
    """From each meaning's words, with commas between them."""
    return Vocabulary(
        {word: meaning for meaning, listed in words.items() for word in listed.split(",")}
    )


def _names(key: str) -> list[str]:
    """A message in every language, and its start, as in `Feb`."""
    names = [messages_in(language).format(key, {}) for language in locales.LANGUAGES]
    names = [name for name in names if not _NUMBERED_MONTH.fullmatch(name)]
    starts = (name[:length] for name in names for length in (_SHORT_NAME, _SHORT_NAME + 1))
    return [*filter(str.isascii, starts), *names]


def months_of(calendar: Calendar) -> Vocabulary[int]:
    """Each month's number."""
    if calendar.key != OWN:
        return _built_in_months(calendar)
    return Vocabulary({month.name: number for number, month in enumerate(calendar.months, 1)})


@cache
def _built_in_months(calendar: Calendar) -> Vocabulary[int]:
    numbered = enumerate(calendar.months, 1)
    return Vocabulary(
        {name: number for number, month in numbered for name in _names(f"month-{month.name}")}
    )


@cache
def weekdays() -> Vocabulary[int]:
    """Each weekday's place, in either week that has names."""
    names = {
        name: place
        for week in ("golarion", "gregorian")
        for place in range(DAYS_PER_WEEK)
        for name in _names(f"weekday-{week}-{place}")
    }
    for place, (japanese, chinese) in enumerate(
        zip("月火水木金土日", "一二三四五六日", strict=True)
    ):
        spellings = (f"{japanese}曜", f"({japanese})", f"周{chinese}", f"礼拜{chinese}")
        names |= dict.fromkeys(spellings, place)
    return Vocabulary(names | {"星期天": DAYS_PER_WEEK - 1})


# Each unit as a field of `Span`, and how many of that it is.
UNITS = vocabulary(
    {
        ("hours", Fraction(1, 3600)): "s,sec,secs,second,seconds,秒,秒間,秒钟",
        ("hours", Fraction(1, 600)): "rd,rds,rnd,rnds,round,rounds,ラウンド,轮,回合",
        ("hours", Fraction(1, 60)): "min,mins,minute,minutes,分,分間,分钟",
        ("hours", Fraction(1, 4)): "刻钟",
        ("hours", Fraction(1)): "h,hr,hrs,hour,hours,時間,小时,钟头",
        ("hours", Fraction(2)): "时辰",
        ("days", Fraction(1)): "d,day,days,日,日間,天,昼夜",
        ("days", Fraction(7)): "w,wk,wks,week,weeks,週,週間,周,星期,礼拜",
        ("days", Fraction(10)): "tenday,tendays,旬",
        ("days", Fraction(14)): "fortnight,fortnights",
        ("months", Fraction(1)): "mo,mos,month,months,ヶ月,ケ月,か月,ヵ月,箇月,ヶ月間,か月間,个月",
        ("months", Fraction(3)): "season,seasons,季,季度",
        ("years", Fraction(1)): "y,yr,yrs,year,years,年,年間",
        ("years", Fraction(10)): "decade,decades",
        ("years", Fraction(100)): "century,centuries,世紀",
    }
)
WHOLE_SPANS = vocabulary(
    {"1 day": "丸一日,一整天,all day", "0.5 months": "半月", "1 month": "ひと月"}
)
# Which week, month or year is meant, counted from the present one.
PERIODS = vocabulary(
    {
        ("weeks", -1): "last week,先週,上周,上星期,上个星期",
        ("weeks", 0): "this week,今週,本周,这周,这星期,这个星期",
        ("weeks", 1): "next week,来週,下周,下星期,下个星期,下礼拜",
        ("weeks", 2): "week after next,再来週,下下周",
        ("months", -1): "last month,先月,上月,上个月",
        ("months", 0): "this month,the month,今月,本月,这个月",
        ("months", 1): "next month,来月,翌月,下月,下个月",
        ("months", 2): "month after next,再来月,下下月,下下个月",
        ("years", -1): "last year,去年,昨年",
        ("years", 0): "this year,今年",
        ("years", 1): "next year,来年,翌年,明年",
        ("years", 2): "year after next,再来年,后年",
    }
)
NO_END = vocabulary(
    {
        True: "until removed,until dismissed,until dispelled,permanent,permanently,forever,"
        "indefinite,indefinitely,解除まで,解除するまで,解除されるまで,永続,永久,無期限,"
        "直到移除,直到解除,直至移除,直至解除,永久的"
    }
)
HOURS = vocabulary(
    {
        6: "dawn,sunrise,daybreak,first light,morning,夜明け,明け方,日の出,朝,黎明,天亮,日出,"
        "拂晓,清晨,早上,早晨",
        12: "noon,midday,正午,昼,中午",
        18: "dusk,sunset,sundown,evening,nightfall,night,dark,日没,日暮れ,夕方,夕暮れ,夜,黄昏,"
        "日落,傍晚,天黑,晚上",
        24: "midnight,真夜中,深夜,午夜,半夜",
    }
)
# The days from today, and any part of the day that the word holds too.
DAYS_AHEAD = vocabulary(
    {
        (0, ""): "today,this,今日,本日,今天",
        (0, "晚上"): "tonight,今夜,今晩,今晚",
        (1, ""): "tomorrow,next day,following day,明日,あした,翌日,次の日,明天,次日",
        (1, "早上"): "翌朝,次の朝,明朝,明早",
        (1, "晚上"): "明晩,明晚",
        (2, ""): "day after tomorrow,明後日,翌々日,あさって,后天",
        (3, ""): "しあさって,大后天",
        (-1, ""): "yesterday,昨日,昨天",
    }
)
