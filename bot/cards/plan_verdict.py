"""A plan's first line: which way is advised, why, and in what colour."""

from fractions import Fraction

from bot.cards.plan_ways import (
    is_sure_of_its_day,
    odds_line,
    risk_line,
    share_of_runs,
    thin_air_risk,
)
from bot.locales.words import Words
from bot.ui.card import Tone, dotted
from rules import Forecast, Plan, Way
from rules.overland.planning.forecast import LIKELY
from rules.overland.planning.plan import DESPERATE

_EVEN_ODDS = Fraction(1, 2)
_NEXT_TO_NONE = Fraction(1, 40)


def _is_all_well(way: Way, odds: Forecast) -> bool:
    is_seldom_harmed = (
        max(odds.harmed, odds.short, odds.winded, odds.sick) <= (1 - LIKELY) * odds.runs
    )
    return way.is_harmless and is_seldom_harmed and not odds.felled


def _without_a_deadline(words: Words, plan: Plan, name: str, odds: Forecast) -> tuple[str, Tone]:
    way = plan.choices[0]
    if odds.chance < LIKELY:
        chance = share_of_runs(odds.in_time, odds)
        answer = words("plan-may-not-arrive", chance=chance, day=odds.day, way=name)
        return answer, Tone.BAD if odds.chance < _EVEN_ODDS else Tone.WARNING
    key = "plan-answer" if is_sure_of_its_day(way) else "plan-answer-at-best"
    time = words.duration(way.arrival.hours, way.arrival.days)
    answer = dotted(
        words(key, time=time, way=name, day=way.arrival.day), odds_line(words, plan, way)
    )
    return answer, Tone.NEUTRAL if _is_all_well(way, odds) else Tone.WARNING


def _has_better_figures(other: Way, advised: Way) -> bool:
    """Ways are ranked by rough grades and then by ease, so a later one may have."""
    odds = other.forecast
    best = advised.forecast
    if odds is None or best is None:
        return False
    if odds.chance < LIKELY:
        return odds.chance > best.chance
    is_less_harmed = odds.harmed / odds.runs < best.harmed / best.runs
    is_less_felled = other.chance_of_a_fall < advised.chance_of_a_fall
    is_less_sick = odds.sick / odds.runs < best.sick / best.runs
    return odds.chance > best.chance or is_less_harmed or is_less_felled or is_less_sick


def _mostly_goes_without(way: Way) -> bool:
    return way.forecast is not None and way.forecast.mostly_goes_without


def _advantage(advised: Way, other: Way) -> str:
    """The key of what puts it ahead of a way that shows better figures."""
    if advised.forecast and other.forecast and other.forecast.sick and not advised.forecast.sick:
        return "plan-why-gentler"
    if advised.is_harmless and not other.is_harmless:
        return "plan-why-harmless"
    if advised.chance_of_a_fall < other.chance_of_a_fall or advised.danger < other.danger:
        return "plan-why-gentler"
    if _mostly_goes_without(other) and not _mostly_goes_without(advised):
        return "plan-why-supplied"
    if other.mount and not advised.mount:
        return "plan-why-no-hire"
    return "plan-why-no-hustle" if other.hustle and not advised.hustle else "plan-why-easier"


def _why_advised(words: Words, plan: Plan) -> str | None:
    """None where its own figures show why."""
    advised, *others = plan.choices
    rivals = (other for other in others if _has_better_figures(other, advised))
    keys = dict.fromkeys(_advantage(advised, rival) for rival in rivals)
    return words.bare_list(map(words, keys)) or None


def verdict(words: Words, plan: Plan, name: str) -> tuple[str, Tone]:
    """The first line, on the way that is advised and has that `name`."""
    way = plan.choices[0]
    odds = way.forecast
    day = way.arrival.day
    if plan.safest is None:
        return words("plan-too-far" if plan.certain else "plan-none-found", day=day), Tone.BAD
    if odds is None and plan.may_be_in_time(way):
        return words("plan-no-forecast", way=name, day=day), Tone.WARNING
    if odds and plan.deadline is None:
        return _without_a_deadline(words, plan, name, odds)
    if odds is None or odds.chance < _NEXT_TO_NONE:
        return words("plan-hopeless"), Tone.BAD
    why = _why_advised(words, plan)
    if odds.chance < LIKELY:
        answer = words("plan-unlikely", way=name, chance=share_of_runs(odds.in_time, odds))
        return dotted(answer, why), Tone.BAD if odds.chance < _EVEN_ODDS else Tone.WARNING
    if way.chance_of_a_fall > DESPERATE:
        return dotted(words("plan-desperate"), risk_line(words, way)), Tone.BAD
    key = "plan-safest" if is_sure_of_its_day(way) else "plan-safest-at-best"
    answer = dotted(words("plan-advised" if why else key, way=name, day=day), why)
    if _is_all_well(way, odds):
        return answer, Tone.GOOD
    return dotted(answer, risk_line(words, way) or thin_air_risk(words, way)), Tone.WARNING
