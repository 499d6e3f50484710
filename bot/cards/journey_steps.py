"""A journey's steps in words, for its card and its log. Miles are those that the party believes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from bot.cards.march import condition_line, strain_line
from bot.cards.names import some_names
from bot.cards.times import span_text
from bot.cards.travel import leg_line, mount_name
from bot.cards.wilds import amounts_line, event_lines, weather_line
from bot.locales.words import Words, plain
from bot.ui.card import dotted
from rules import Leg, Status, Step
from rules.core.units import HOURS_PER_DAY
from rules.overland.day.nights import NIGHTFALL
from rules.overland.party_leg import hired_legs
from rules.overland.record import Change
from rules.overland.wilderness.supplies import SUPPLY_KEYS
from rules.parties.party import MemberId

_TRAVELS = {"day", "walk", "hustle", "go", "explore"}
_STAYS = {"stay", "bed-rest"}


def traveller_names(
    words: Words, route: Sequence[Leg], names: Mapping[MemberId, str]
) -> dict[MemberId, str]:
    """The characters' names as typed, not yet escaped, and those of hired mounts."""
    hired = {
        key: words("hired-mount", mount=mount_name(words, str(leg.transport)))
        for key, leg in hired_legs(route).items()
    }
    return {**names, **hired}


def believed_miles(step: Step) -> tuple[Fraction, Fraction]:
    """Before the step and after it."""
    return step.start.miles + step.astray[0], step.end.miles + step.astray[1]


def _made_camp(day: Step) -> bool:
    """A ship that sails until dawn makes none."""
    return day.camped and day.end.clock < HOURS_PER_DAY


def _ground_covered(words: Words, step: Step) -> str | None:
    """The miles and the hours on the road, and what else its time went on."""
    before, after = believed_miles(step)
    if step.action in _STAYS and step.began is not None:
        sailed = words("step-sailed", miles=words.miles(after - before)) if after > before else None
        return dotted(span_text(words, step.moment_after(step.began) - step.began), sailed)
    if step.action not in _TRAVELS:
        return None
    hours = step.hours_on_the_road
    time = words.duration(hours) if hours else None
    if after > before:
        time = words("step-covered", miles=words.miles(after - before), time=words.duration(hours))
    searching = sum(day.searching for day in step.days)
    waiting = sum(day.waiting for day in step.days)
    paused = sum(day.paused for day in step.days if day.paused)
    camps = sum(map(_made_camp, step.parts))
    return dotted(
        time,
        words("step-went-back", miles=words.miles(before - after)) if after < before else None,
        words("step-searching", time=words.duration(searching)) if searching else None,
        words("step-waiting", time=words.duration(waiting)) if waiting else None,
        words("step-paused", time=span_text(words, paused)) if paused else None,
        words("step-camps", n=camps) if camps else None,
        words("step-stopped") if step.days[-1].stopped_for and not (hours or camps) else None,
    )


def left_unhealed(words: Words, step: Step) -> str | None:
    """Why healing did less than was asked, if it did."""
    if step.action != "heal":
        return None
    conditions = [change.after for change in step.changes.values()]
    if any(condition.dead for condition in conditions):
        return words("step-heal-dead")
    waiting = Counter[str]()
    for condition in conditions:
        waiting.update({harm.cause: harm.amount for harm in condition.untreated})
    if waiting:
        return dotted(*(words(f"step-uncured-{cause}", n=n) for cause, n in waiting.items()))
    has_healed = any(map(step.healed, step.changes))
    return None if has_healed else words("step-nothing-healed")


def step_summary(words: Words, step: Step) -> str:
    """One line on what a step was and how far it went."""
    went_on_to_camp = step.camped and step.action not in {"camp", *_STAYS} and not step.parts
    if (
        step.action == "day"
        and went_on_to_camp
        and step.start.clock >= NIGHTFALL
        and not step.hours_on_the_road
    ):
        return words("step-night-out")
    is_a_day_paused = step.action == "day" and step.paused and not step.hours_on_the_road
    key = "step-day-paused" if is_a_day_paused else f"step-{step.action}"
    if step.action in _STAYS and step.end.miles > step.start.miles:
        key = "step-aboard"
    reached = [plain(place, 40) for day in step.days for place in day.reached]
    return dotted(
        words(key),
        _ground_covered(words, step),
        words("step-reached", places=some_names(words, reached)) if reached else None,
        words("step-hex-left") if any(event.kind == "hex-left" for event in step.events) else None,
        left_unhealed(words, step),
        words("step-camped") if went_on_to_camp and _made_camp(step) else None,
    )


def _used_in(day: Step) -> dict[str, Fraction | int]:
    """A step from before `used` was kept has only what left the gear."""
    if day.used:
        return dict(day.used)
    return {
        kind: sum(meal.count for meal in day.eaten if meal.key in keys)
        for kind, keys in SUPPLY_KEYS.items()
    }


def _eaten_line(words: Words, step: Step) -> str | None:
    days = [_used_in(day) for day in step.days]
    amounts = {kind: sum(day[kind] for day in days) for kind in SUPPLY_KEYS}
    used = amounts_line(words, {kind: amount for kind, amount in amounts.items() if amount})
    return words("step-used", supplies=used) if used else None


def _now_line(words: Words, change: Change) -> str:
    """Nobody with ability damage is called fresh."""
    is_otherwise_well = change.status == Status.FRESH and not change.after.damage
    parts = (
        []
        if change.is_impaired and is_otherwise_well
        else [condition_line(words, change.after, change.status)]
    )
    if change.is_impaired:
        parts.append(words("step-impaired"))
    return words("step-now", condition=words.bare_list(parts))


def winded_line(words: Words, step: Step, names: Mapping[MemberId, str]) -> str | None:
    """Whom thin air fatigued before the last day, of which the card would otherwise not tell."""
    *earlier, last = (
        {event.member for event in day.events if event.kind == "winded"} for day in step.days
    )
    members = set().union(*earlier) - last
    theirs = [name for member, name in names.items() if member in members]
    return words("step-winded-earlier", names=some_names(words, theirs)) if theirs else None


def step_details(
    words: Words, step: Step, names: Mapping[MemberId, str], *, secrets: bool = False
) -> list[str]:
    """What happened on its last day, every roll, and everyone whose condition changed on any."""
    day = step.days[-1]
    stops = [event for event in day.events if event.kind == "hard-hour"]
    earlier = [event for event in day.events if event.kind != "hard-hour"]
    lines = event_lines(words, earlier, names, secrets=secrets)
    latest = {member: change for part in step.days for member, change in part.changes.items()}
    for member in dict.fromkeys([*day.strain, *latest, *day.dealt]):
        strain = day.strain.get(member)
        change = latest.get(member)
        healed = step.healed(member)
        text = dotted(
            strain_line(words, strain) if strain else None,
            words("step-healed", n=healed) if healed else None,
            _now_line(words, change) if change else None,
        )
        if text:
            name = names.get(member, words("former-member"))
            lines.append(words("labelled", label=name, text=text))
    return [*lines, *event_lines(words, stops, names), *filter(None, [_eaten_line(words, step)])]


def step_setting(words: Words, step: Step) -> list[str]:
    """For the log: its day's weather, and any new route."""
    legs = [leg_line(words, leg) for leg in step.route]
    begins_a_day = step.action in {"set", "weather"} or not step.start.clock
    return [weather_line(words, step.weather), *legs] if step.weather and begins_a_day else legs
