"""One way of a plan, in words: its name, its day, its odds and its supplies."""

from fractions import Fraction
from math import ceil, floor

from bot.cards.journey_time import arrival_hour
from bot.cards.names import member_name
from bot.cards.travel import (
    arrival_line,
    effort_name,
)
from bot.cards.wilds import supply_amount
from bot.locales.words import Words
from bot.ui.card import dotted
from rules import Forecast, Party, Plan, Way
from rules.core import limits
from rules.core.units import HOURS_PER_DAY
from rules.overland.clock import MIDNIGHT

_MOST_SCHEDULE_LINES = 6


def _going(words: Words, plan: Plan, party: Party | None) -> str:
    """How a party goes that hires nothing more than its route says."""
    if any(leg.transport or leg.way for leg in plan.route):
        return words("plan-steady")
    if party is None or not any(party.members[mount].is_beast for mount in party.mounts.values()):
        return words("plan-walk")
    all_ride = all(party.members[walker].is_beast for walker in party.walkers)
    return words("plan-ride-own" if all_ride else "plan-steady")


def _forces_a_march(way: Way) -> bool:
    return any(move.hour.dc() for day in way.days for move in day.moves)


def way_name(words: Words, plan: Plan, way: Way, party: Party | None) -> str:
    """How it goes, and with what effort."""
    going = _going(words, plan, party)
    if way.mount:
        going = words("plan-ride", mount=words.name("transport", way.mount))
    effort = effort_name(words, way.hustle, way.extra, is_hard=_forces_a_march(way))
    return words.bare_list(filter(None, [going, effort]))


def share_of_runs(count: int, odds: Forecast) -> str:
    """Runs prove nothing certain. What none of them met may still be 3 in as many."""
    if odds.exact:
        return "100%" if count else "0%"
    unseen = ceil(300 / odds.runs)
    percent = floor(100 * count / odds.runs)
    if percent < unseen:
        return f"<{unseen}%"
    return f">{100 - unseen}%" if percent > 100 - unseen else f"{percent}%"


def risk_line(words: Words, way: Way) -> str | None:
    """The worst that a way may do, if it may do any harm. The runs know of weather and want."""
    odds = way.forecast
    if odds and way.collapse_by_the_runs and odds.felled:
        return words("plan-collapse", chance=share_of_runs(odds.felled, odds))
    if way.chance_of_a_fall:
        key = "plan-collapse" if way.chance_fresh else "plan-tiring-collapse"
        return words(key, chance=words.percent(way.chance_collapse))
    if way.chance_fresh < 1:
        return words("plan-fatigue", chance=words.percent(1 - Fraction(way.chance_fresh)))
    if not way.is_harmless:
        return words("plan-damage")
    if odds and odds.harmed:
        return words("plan-harmed", chance=share_of_runs(odds.harmed, odds))
    return (
        words("plan-goes-without", chance=share_of_runs(odds.short, odds))
        if odds and odds.short
        else None
    )


def thin_air_risk(words: Words, way: Way) -> str | None:
    """The share of its runs in which altitude told."""
    odds = way.forecast
    if odds is None:
        return None
    return dotted(
        words("plan-sickened", chance=share_of_runs(odds.sick, odds)) if odds.sick else None,
        words("plan-winded", chance=share_of_runs(odds.winded, odds)) if odds.winded else None,
    )


def odds_line(words: Words, plan: Plan, way: Way) -> str | None:
    """Its chance of being in time or, with no deadline, of arriving by a day that is likely."""
    odds = way.forecast
    if not plan.may_be_in_time(way):
        return words("plan-late")
    if odds is None:
        return words("plan-odds-unknown")
    chance = share_of_runs(odds.in_time, odds)
    if plan.deadline:
        return words("plan-chance", chance=chance)
    is_as_said = odds.exact and odds.in_time and odds.day == way.arrival.day
    return None if is_as_said else words("plan-in-time", chance=chance, day=odds.day)


def is_sure_of_its_day(way: Way) -> bool:
    """Whether no die could make it later."""
    odds = way.forecast
    return odds is not None and odds.exact and way.is_harmless and not odds.harmed


def provision_lines(words: Words, way: Way) -> list[str]:
    """For each supply that it uses: how much, how much there is, and when that runs out."""
    if (provisions := way.provisions) is None:
        return []
    lines = []
    held = provisions.has.by_kind
    for kind, eaten in provisions.eats.by_kind.items():
        day = provisions.runs_out.get(kind)
        needs = words(
            "plan-needs",
            needs=supply_amount(words, kind, eaten),
            has=words.number(held[kind]),
        )
        if eaten:
            lines.append(dotted(needs, words("plan-runs-out", day=day) if day else None))
    return lines or [words("supplies-unneeded")]


def day_supplies_fail(way: Way) -> int | None:
    """The first on which any does."""
    return min(way.provisions.runs_out.values(), default=None) if way.provisions else None


def shortage_line(words: Words, way: Way) -> str:
    """The day on which supplies first fail, and which they are."""
    day = day_supplies_fail(way) or 0
    runs_out = way.provisions.runs_out if way.provisions else {}
    kinds = [words(f"supply-name-{kind}") for kind, fails_on in runs_out.items() if fails_on == day]
    return words("labelled", label=words("plan-short", day=day), text=words.join(kinds))


def has_an_hour(plan: Plan) -> bool:
    """A whole day of travel ends at dawn, and a date at midnight."""
    return plan.deadline_hour not in (HOURS_PER_DAY, MIDNIGHT)


def timing_line(words: Words, plan: Plan, way: Way, *, sets_out_fresh: bool) -> str:
    """Its day, its odds and its risks."""
    day = words("plan-day" if is_sure_of_its_day(way) else "plan-day-at-best", day=way.arrival.day)
    harmless = words("all-fresh" if sets_out_fresh else "plan-no-new-harm")
    wounds = words("plan-wounds-mounts") if way.wounds_mounts else None
    risk = dotted(risk_line(words, way), wounds, thin_air_risk(words, way))
    risk = risk or (harmless if way.forecast else "")
    short = day_supplies_fail(way)
    want = None
    if short and way is not plan.choices[0]:
        want = shortage_line(words, way)
    is_on_the_date = plan.deadline_hour == MIDNIGHT and way.arrival.day == plan.deadline
    is_too_late_at_night = plan.deadline_hour < HOURS_PER_DAY and way.arrival.at_hour > MIDNIGHT
    tells_hour = has_an_hour(plan) or is_on_the_date or is_too_late_at_night
    hour = arrival_hour(words, way.arrival) if tells_hour else None
    return dotted(day, hour, odds_line(words, plan, way), risk, want)


def schedule_lines(words: Words, way: Way) -> list[str]:
    """Which days do what, where they differ. What is kept up for good is told as far as arrival."""
    is_hard = _forces_a_march(way)
    runs: list[tuple[int, int, str]] = []
    for days in way.planned_days:
        last = way.arrival.day if days.last == limits.YEARS else days.last
        effort = effort_name(words, len(days.hustled_at), days.forced, is_hard=is_hard)
        if runs and runs[-1][1:] == (days.first - 1, effort):
            runs[-1] = (runs[-1][0], max(last, runs[-1][1]), effort)
        elif days.first <= last:
            runs.append((days.first, last, effort))
    lines = [
        words("plan-on-day", day=first, effort=effort)
        if first == last
        else words("plan-on-days", first=first, last=last, effort=effort)
        for first, last, effort in runs
    ]
    if len(lines) > _MOST_SCHEDULE_LINES:
        lines[_MOST_SCHEDULE_LINES - 1 :] = [words("plan-and-so-on")]
    return lines


def way_details(words: Words, way: Way, party: Party | None) -> list[str]:
    """Its time on the road, and the figures behind its odds."""
    lines = [arrival_line(words, way.arrival)]
    if (odds := way.forecast) and not odds.exact:
        counts = {"in_time": odds.in_time, "harmed": odds.harmed, "felled": odds.felled}
        key = "plan-runs" if odds.harmed or odds.felled else "plan-runs-unharmed"
        lines.append(words(key, runs=odds.runs, day=odds.day, **counts))
    if way.is_harmless:
        return lines
    fresh = words.percent(way.chance_fresh)
    lines.append(words("plan-odds", fresh=fresh, collapse=words.percent(way.chance_collapse)))
    if party and (member := way.most_at_risk) is not None:
        risk = way.risks[member]
        lines.append(
            words(
                "plan-most-at-risk",
                name=member_name(party, member) if member > 0 else words("hired-mounts"),
                fatigue=words.percent(risk.fatigue),
                collapse=words.percent(risk.collapse),
            )
        )
    return lines
