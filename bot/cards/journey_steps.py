"""A journey's steps in words, for its card and its log. Miles are those that the party believes."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from bot.cards.march import condition_line, strain_line
from bot.cards.travel import leg_length, leg_name, mount_name
from bot.cards.wilds import SUPPLY_KEYS, amounts_line, event_lines, weather_line
from bot.locales.words import Words
from bot.ui.card import dotted
from rules import Leg, Step
from rules.overland.party_leg import hired_legs
from rules.parties.party import MemberId

# What the first line of a card tells, if it has just happened. The most pressing comes first.
_NEWS = (
    *("encounter", "noticed", "thirst", "hunger", "heat", "cold", "storm"),
    *("unwatered", "unfed", "last-water", "last-food", "explored", "birthday", "hard-hour"),
)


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


def step_news(words: Words, step: Step) -> str | None:
    """Why the table is needed, if the step says."""
    happened = {event.kind for event in step.days[-1].events}
    return next((words(f"news-{kind}") for kind in _NEWS if kind in happened), None)


def _ground_covered(words: Words, step: Step) -> str | None:
    before, after = believed_miles(step)
    days = sum(part.camped for part in step.parts)
    hours = 0 if step.parts and step.camped else step.end.clock - step.days[-1].start.clock
    if after > before:
        time = words.duration(hours, days)
        return words("step-covered", miles=words.miles(after - before), time=time)
    if after < before:
        return words("step-went-back", miles=words.miles(before - after))
    return words.duration(hours, days) if step.parts else None


def _left_unhealed(words: Words, step: Step) -> str | None:
    """Why healing did less than was asked, if it did."""
    conditions = [change.after for change in step.changes.values()]
    if any(condition.dead for condition in conditions):
        return words("step-heal-dead")
    waiting = [harm for condition in conditions for harm in condition.untreated]
    if waiting:
        return dotted(*(words(f"step-uncured-{harm.cause}", n=harm.amount) for harm in waiting))
    has_healed = any(map(step.healed, step.changes))
    return None if has_healed else words("step-nothing-healed")


def step_summary(words: Words, step: Step) -> str:
    """One line on what a step was and how far it went."""
    went_on_to_camp = step.camped and step.action != "camp" and not step.parts
    return dotted(
        words(f"step-{step.action}"),
        _ground_covered(words, step),
        _left_unhealed(words, step) if step.action == "heal" else None,
        words("step-camped") if went_on_to_camp else None,
    )


def _eaten_line(words: Words, step: Step) -> str | None:
    counts = {
        kind: sum(meal.count for meal in step.eaten if meal.key in keys)
        for kind, keys in SUPPLY_KEYS.items()
    }
    used = amounts_line(words, {kind: count for kind, count in counts.items() if count})
    return words("step-used", supplies=used) if used else None


def step_details(
    words: Words, step: Step, names: Mapping[MemberId, str], *, secrets: bool = False
) -> list[str]:
    """What happened on its last day, every roll, and everyone whose condition changed on any."""
    day = step.days[-1]
    lines = event_lines(words, day.events, names, secrets=secrets)
    latest = {member: change for part in step.days for member, change in part.changes.items()}
    for member in dict.fromkeys([*day.strain, *latest, *day.dealt]):
        strain = day.strain.get(member)
        change = latest.get(member)
        healed = step.healed(member)
        text = dotted(
            strain_line(words, strain) if strain else None,
            words("step-healed", n=healed) if healed else None,
            words("step-now", condition=condition_line(words, change.after, change.status))
            if change
            else None,
        )
        lines.append(words("labelled", label=names.get(member, words("former-member")), text=text))
    return [*lines, *filter(None, [_eaten_line(words, step)])]


def step_setting(words: Words, step: Step) -> list[str]:
    """For the log: its day's weather, and any new route."""
    legs = [dotted(leg_length(words, leg), leg_name(words, leg)) for leg in step.route]
    begins_a_day = step.action in {"set", "weather"} or not step.start.clock
    return [weather_line(words, step.weather), *legs] if step.weather and begins_a_day else legs
