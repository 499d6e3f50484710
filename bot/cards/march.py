"""One hard day, hour by hour."""

from collections.abc import Sequence
from fractions import Fraction

from bot.locales.words import Words, plain, signed
from bot.ui.card import Aside, Card, Tone, dotted
from rules import Character, Fatigue
from rules.core.rulings import HouseRules
from rules.creatures.condition import Condition, Status, status_of
from rules.overland.march import HourResult, March, MarcherDay


def condition_line(words: Words, condition: Condition, status: Status) -> str:
    """The damage and the status, as in `3 nonlethal, fatigued`."""
    parts = [
        words(kind, n=amount)
        for kind, amount in (("nonlethal", condition.nonlethal), ("lethal", condition.lethal))
        if amount
    ]
    if status != Status.FRESH or not parts:  # the wounded are not "fresh", only unfatigued
        parts.append(words(f"status-{status}"))
    if condition.roused and status != Status.DEAD:
        parts.append(words("sleep-broken"))
    return words.bare_list(parts)


def shown_status(sheet: Character, status: Status) -> Status:
    """Fatigue counts whether it comes of the road or of an effect."""
    if status not in {Status.FRESH, Status.FATIGUED}:
        return status
    fatigue = max((effect.fatigue for effect in sheet.lasting_effects), default=Fatigue.FRESH)
    return Status[max(fatigue, Fatigue[status.name]).name]


def status_tone(statuses: Sequence[Status]) -> Tone:
    """The colour for the worst of them."""
    if any(status.collapsed for status in statuses):
        return Tone.DIRE
    return Tone.GOOD if set(statuses) <= {Status.FRESH} else Tone.WARNING


def strain_line(words: Words, result: HourResult) -> str:
    """What one hour asked of one creature, and what came of it."""
    hustle = words("march-hustle", damage=result.hustle_damage) if result.hustle_damage else None
    if result.dc is None:
        return hustle or ""
    failure = {"dc": result.dc, "dice": result.damage_dice, "damage": result.march_damage}
    if result.die is None:
        return dotted(hustle, words("march-mount-fails", **failure))
    total = words.number(result.die + result.bonus)
    check = words(
        "march-fails" if result.march_damage else "march-passes",
        roll=f"d20 ({result.die}) {signed(result.bonus)} = {total}",
        **failure,
    )
    return dotted(hustle, check)


def _hour_lines(words: Words, day: MarcherDay) -> list[str]:
    if not day.hours:
        return [words("march-cannot-start")]
    lines = [
        words("march-hour", hour=result.hour.number, what=what)
        for result in day.hours
        if (what := strain_line(words, result))
    ]
    if day.status.collapsed:
        lines.append(words("march-collapses", hour=day.hours[-1].hour.number))
    return lines or [words("march-tireless" if day.marcher.tireless else "march-no-strain")]


def _how_badly_off(entry: tuple[str, Condition, Status]) -> tuple[bool, bool, int]:
    _, condition, status = entry
    return status.collapsed, status == Status.STAGGERED, condition.damage


def worn_lines(words: Words, everyone: Sequence[tuple[str, Condition, Status]]) -> list[str]:
    """A line for each who is the worse for wear, the worst first, and one for the rest."""
    lines = [
        words("labelled", label=name, text=condition_line(words, condition, status))
        for name, condition, status in sorted(everyone, key=_how_badly_off, reverse=True)
        if condition.damage or status != Status.FRESH
    ]
    if len(lines) < len(everyone):
        lines.append(Aside(words("others-fresh" if lines else "all-fresh")))
    return lines


def add_setting_out(
    words: Words, card: Card, everyone: Sequence[tuple[str, Condition, Status]]
) -> None:
    """List those who are hurt, tired or dead before the first step, if any."""
    worn = [entry for entry in everyone if entry[1].is_worn or entry[2] != Status.FRESH]
    card.add_list(words("setting-out"), *worn_lines(words, worn))


def _add_group(words: Words, card: Card, march: March) -> None:
    named = [
        (plain(day.marcher.name, 40) or words("march-walker", number=number), day)
        for number, day in enumerate(march.days, 1)
    ]
    ends = [(name, day.condition, day.status) for name, day in named]
    card.add_list(words("march-evening"), *worn_lines(words, ends))
    for name, day in named:
        odds = _odds(words, day.chance_to_pass) if march.dcs and day.hours else None
        heading = dotted(name, condition_line(words, day.condition, day.status))
        card.add_details(heading, *_hour_lines(words, day), odds)


def _odds(words: Words, chance: Fraction) -> str:
    return words("march-odds", chance=words.percent(chance))


def _outcome(words: Words, march: March) -> str:
    if len(march.days) == 1:
        return f"**{condition_line(words, march.days[0].condition, march.days[0].status)}**"
    return words(
        "march-group",
        count=len(march.days),
        tired=sum(day.status != Status.FRESH for day in march.days),
        collapsed=sum(day.status.collapsed for day in march.days),
    )


def _assumptions(
    words: Words, march: March, house: HouseRules, carried: Sequence[str]
) -> list[str | None]:
    statuses = {day.status for day in march.days}
    has_house_dc = march.dcs and house.march_dc != HouseRules().march_dc
    return [
        words("march-dcs", dcs=", ".join(map(str, march.dcs))) if march.dcs else None,
        words("march-carried", names=words.join(map(plain, carried))) if carried else None,
        words("march-fatigue") if statuses != {Status.FRESH} else None,
        words("march-house-dc") if has_house_dc else None,
        words("march-house-exhaustion") if Status.EXHAUSTED in statuses else None,
    ]


def march_card(
    words: Words, march: March, hours: int, hustle: int, house: HouseRules, carried: Sequence[str]
) -> Card:
    """How each marcher ends the day, and every roll. The `carried` are spared."""
    title = dotted(
        words("march-title"),
        words("hours", n=hours),
        words("march-hustled", hours=words("hours", n=hustle)) if hustle else None,
    )
    has_checks = march.dcs and any(day.hours for day in march.days)
    odds = _odds(words, march.chance_to_pass) if has_checks else None
    tone = status_tone([day.status for day in march.days])
    card = Card(title, dotted(_outcome(words, march), odds), tone)
    if any(day.condition.damage and day.marcher.hit_points is None for day in march.days):
        card.note(words("march-no-hit-points"))
    if len(march.days) == 1:
        (day,) = march.days
        card.add_working(plain(day.marcher.name, 40) or words("working"), *_hour_lines(words, day))
    else:
        _add_group(words, card, march)
    at_outset = [
        (plain(day.marcher.name, 40), day.at_outset, status_of(day.marcher, day.at_outset))
        for day in march.days
    ]
    add_setting_out(words, card, at_outset)
    card.add_details(words("assumptions"), *_assumptions(words, march, house, carried))
    return card.add_rulings(words, march.rulings)
