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
    *("unwatered", "unfed", "last-water", "last-food", "explored", "birthday"),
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


def step_summary(words: Words, step: Step) -> str:
    """One line on what a step was and how far it went."""
    healed_nothing = step.action == "heal" and not step.changes
    went_on_to_camp = step.camped and step.action != "camp" and not step.parts
    return dotted(
        words(f"step-{step.action}"),
        _ground_covered(words, step),
        words("step-nothing-healed") if healed_nothing else None,
        words("step-camped") if went_on_to_camp else None,
    )


def _eaten_line(words: Words, step: Step) -> str | None:
    counts = {
        kind: sum(meal.count for meal in step.eaten if meal.key in keys)
        for kind, keys in SUPPLY_KEYS.items()
    }
    used = amounts_line(words, {kind: count for kind, count in counts.items() if count})
    return words("step-used", supplies=used) if used else None


def _healed(step: Step, member: MemberId) -> int:
    changes = (day.changes[member] for day in step.days if member in day.changes)
    return sum(max(change.before.damage - change.after.damage, 0) for change in changes)


def step_details(
    words: Words, step: Step, names: Mapping[MemberId, str], *, secrets: bool = False
) -> list[str]:
    """What happened on its last day, every roll, and everyone whose condition changed on any."""
    day = step.days[-1]
    lines = event_lines(words, day.events, names, secrets=secrets)
    latest = {member: change for part in step.days for member, change in part.changes.items()}
    for member in dict.fromkeys([*day.strain, *latest]):
        strain = day.strain.get(member)
        change = latest.get(member)
        healed = _healed(step, member)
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
