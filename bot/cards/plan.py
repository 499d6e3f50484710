"""The ways to travel a route, compared."""

from fractions import Fraction

from bot.cards.journey_time import dawn_of_day, moment_of_arrival, road_date
from bot.cards.march import add_setting_out, shown_status
from bot.cards.names import member_name, member_names
from bot.cards.plan_verdict import verdict
from bot.cards.plan_ways import (
    day_supplies_fail,
    has_an_hour,
    provision_lines,
    risk_line,
    schedule_lines,
    shortage_line,
    timing_line,
    way_details,
    way_name,
)
from bot.cards.times import date_text, hour_text, moment_text
from bot.cards.travel import (
    held_back_line,
    leg_line,
    pace_line,
    places_line,
)
from bot.cards.wilds import wilds_line
from bot.locales.words import Words
from bot.ui.card import Card, Tone, dotted
from rules import Condition, Party, Plan, Status, Way
from rules.overland.clock import MIDNIGHT
from rules.overland.company import navigation_aids_of
from rules.overland.planning.forecast import LIKELY
from rules.overland.planning.search import HIT_POINTS_PER_LEVEL, LONE_TRAVELLER
from rules.overland.wilderness.wilds import NO_WILDS
from rules.parties.clock import Clock

PICTURE = "plan.png"

# A way that is not on offer is listed only if it is no likelier than this to fell someone.
_WORTH_LISTING = 0.1
# By type of bonus, since a sextant does all that a map does.
_AIDS = {"tools": "plan-aid-map", "circumstance": "plan-aid-compass"}


def _assumptions(words: Words, plan: Plan, party: Party | None) -> list[str | None]:
    lines: list[str | None] = [
        words("plan-assumes"),
        None if plan.certain else words("plan-cut-short"),
    ]
    if party is None:
        (lone,) = LONE_TRAVELLER.members.values()
        return [*lines, words("plan-alone", speed=words.feet(lone.speed), hp=lone.hit_points or 0)]
    if unknown := [member for member in party.walkers if party.members[member].hit_points is None]:
        lines.append(
            words("plan-no-hp", names=member_names(words, party, unknown), hp=HIT_POINTS_PER_LEVEL)
        )
    if any(way.wounds_mounts for way in plan.choices):
        lines.append(words("plan-wounds"))
    return lines


def _aids_lacking(words: Words, party: Party | None) -> str:
    held = {aid.bonus_type for aid in navigation_aids_of(party)} if party else set()
    lacking = [key for bonus_type, key in _AIDS.items() if bonus_type not in held]
    return words.join([words(key) for key in ("plan-aid-guide", *lacking)])


def _add_wilds(words: Words, card: Card, plan: Plan, party: Party | None) -> None:
    """Supplies that fail on the advised way go into the first line too."""
    advised = plan.choices[0]
    if day_supplies_fail(advised):
        card.answer = dotted(card.answer, shortage_line(words, advised))
        card.tone = card.tone if card.tone == Tone.BAD else Tone.WARNING
    odds = advised.forecast
    if odds and (hours := round(odds.hours_lost / odds.runs)) and odds.chance < LIKELY:
        aids = _aids_lacking(words, party)
        card.note(words("plan-hours-lost", time=words.duration(hours), aids=aids))
    whose = words("plan-way", number=1) if len(plan.choices) > 1 else None
    card.add_list(dotted(words("supplies-title"), whose), *provision_lines(words, advised))
    card.add_details(
        words("wilds-title"),
        wilds_line(words, plan.wilds, party.clock if party else Clock()),
        words("plan-wilds-assumes"),
    )


def _runs_note(words: Words, plan: Plan) -> str | None:
    sampled = [way.forecast.runs for way in plan.choices if way.forecast and not way.forecast.exact]
    if not sampled:
        return None
    return words(
        "plan-seeded" if len(set(sampled)) == 1 else "plan-seeded-at-least", runs=min(sampled)
    )


def _add_slowed(words: Words, card: Card, plan: Plan, party: Party) -> None:
    """On the card itself only if a way on offer could tire them."""
    names = member_names(words, party, plan.slowed)
    slowed = words("plan-slowed", names=names, speed=words.feet(min(plan.slowed.values())))
    if any(not way.is_harmless and not way.mount for way in plan.choices):
        card.note(slowed)
    else:
        card.add_details(words("journey-pace"), slowed)


def _worth_listing(plan: Plan) -> list[Way]:
    """With no deadline and nothing left to chance, each push on foot that saves another day."""
    if plan.deadline or plan.wilds != NO_WILDS:
        return []
    listed = []
    earliest = min(way.arrival.day for way in plan.choices if not way.mount)
    for way in sorted(plan.ways, key=lambda way: way.danger):
        if way.extra and way.arrival.day < earliest and way.chance_collapse <= _WORTH_LISTING:
            listed.append(way)
            earliest = way.arrival.day
    return listed


def _add_each_way(words: Words, card: Card, plan: Plan, party: Party | None) -> None:
    for number, way in enumerate(plan.choices, 1):
        name = words("plan-way", number=number)
        card.add_details(
            name,
            *way_details(words, way, party),
            *schedule_lines(words, way),
            *provision_lines(words, way),
        )
    for way in _worth_listing(plan):
        day = words("plan-day-at-best", day=way.arrival.day)
        card.add_details(way_name(words, plan, way, party), dotted(day, risk_line(words, way)))


def _everyone(party: Party) -> list[tuple[str, Condition, Status]]:
    return [
        (
            member_name(party, member),
            sheet.condition,
            shown_status(sheet, party.status_of(member)),
        )
        for member, sheet in party.members.items()
    ]


def _dates_line(words: Words, plan: Plan, clock: Clock) -> str:
    """Of setting out, of the advised way's arrival, and of any deadline."""
    start = road_date(words, clock, clock.hours)
    arrival = moment_text(words, clock, moment_of_arrival(clock, plan.choices[0].arrival))
    by = None
    if plan.deadline:
        moment = dawn_of_day(clock, plan.deadline) + plan.deadline_hour * has_an_hour(plan)
        key = "plan-by-end-of" if plan.deadline_hour == MIDNIGHT else "plan-by-date"
        worded = moment_text if has_an_hour(plan) else date_text
        by = words(key, date=worded(words, clock, moment))
    return dotted(f"{start} → {arrival}", by)


def plan_card(words: Words, plan: Plan, party: Party | None) -> Card:
    """The verdict, and the ways worth choosing between, numbered as in the picture."""
    title = dotted(
        words("plan-title"),
        words.miles(sum(leg.miles for leg in plan.route)),
        words("plan-deadline", days=plan.deadline) if plan.deadline else None,
        hour_text(Fraction(plan.deadline_hour)) if has_an_hour(plan) else None,
    )
    card = Card(title, *verdict(words, plan, way_name(words, plan, plan.choices[0], party)))
    card.note(places_line(plan.route), _dates_line(words, plan, party.clock) if party else None)
    everyone = _everyone(party) if party else []
    sets_out_fresh = all(
        not worn.is_worn and status == Status.FRESH for _, worn, status in everyone
    )
    for number, way in enumerate(plan.choices, 1):
        timing = timing_line(words, plan, way, sets_out_fresh=sets_out_fresh)
        card.add(f"{number}. {way_name(words, plan, way, party)}", timing)
    card.note(_runs_note(words, plan))
    if party and plan.safest is None:
        card.note(held_back_line(words, party, plan.convoys))
    add_setting_out(words, card, everyone)
    if plan.wilds != NO_WILDS:
        _add_wilds(words, card, plan, party)
    if party and plan.slowed:
        _add_slowed(words, card, plan, party)
    _add_each_way(words, card, plan, party)
    legs = (
        dotted(leg_line(words, leg), pace_line(words, convoy.pace))
        for leg, convoy in zip(plan.route, plan.convoys, strict=True)
    )
    card.add_details(words("plan-route"), *legs)
    card.add_details(words("assumptions"), *_assumptions(words, plan, party))
    card.image = PICTURE
    card.footer = words("plan-legend")
    return card.add_rulings(words, plan.rulings)
