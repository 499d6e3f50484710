"""The live journey's card, and its closing summary."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import floor, prod

from bot.cards.errors import explain
from bot.cards.journey_steps import step_details, step_news, step_summary, traveller_names
from bot.cards.march import condition_line, status_tone, worn_lines
from bot.cards.party import some_names
from bot.cards.travel import effort_name, leg_name, pace_line
from bot.cards.wilds import event_lines, supplies_line, weather_line, wilds_line, wilds_rulings
from bot.locales.words import Words, plain, signed
from bot.ui.card import Card, Tone, dotted
from bot.ui.controls import control_id
from bot.values.played import LogLine, Played
from rules import Condition, InputError, Journey, Leg, Outlook, Party, Ruling, Status, Step
from rules.core.units import WALKING_DAY
from rules.creatures.condition import RESTED, status_of
from rules.overland.day.encounters import Encounter
from rules.overland.road import travellers
from rules.overland.wilderness.supplies import has_grazing, is_dry
from rules.overland.wilderness.wilds import NO_WILDS
from rules.parties.party import MemberId

_STRIP = 16
_SECRET_ROLLS = 10


def _last_line(words: Words, entry: LogLine[Step]) -> str:
    summary = dotted(step_summary(words, entry.step), plain(entry.step.text, 80))
    return words("step-undone", number=entry.undoes, step=summary) if entry.undoes else summary


def _everyone(
    journey: Journey, party: Party, names: Mapping[MemberId, str]
) -> list[tuple[str, Condition, Status]]:
    everyone = []
    conditions = journey.conditions_with(party)
    for member, marcher in travellers(party, journey.route, conditions).items():
        condition = conditions.get(member, RESTED)
        everyone.append((names[member], condition, status_of(marcher, condition)))
    return everyone


def _traveller_lines(
    words: Words, journey: Journey, party: Party, names: Mapping[MemberId, str]
) -> list[str]:
    lines = []
    conditions = journey.conditions_with(party)
    for member, marcher in travellers(party, journey.route, conditions).items():
        condition, mount = conditions.get(member, RESTED), party.mounts.get(member)
        text = dotted(
            condition_line(words, condition, status_of(marcher, condition)),
            words("sheet-hp", n=marcher.hit_points) if marcher.hit_points else None,
            words("party-rides", mount=names[mount]) if mount else None,
        )
        lines.append(words("labelled", label=names[member], text=text))
    return lines


def _ahead_lines(words: Words, journey: Journey, ahead: Outlook) -> list[str]:
    """What the table should know before its next press."""
    lines = []
    if ahead.dc and ahead.chances:
        lines.append(
            words("journey-forced", dc=ahead.dc, chance=words.percent(ahead.chance_all_pass))
        )
    if exposed := list(ahead.exposures.values()):
        chance = words.percent(prod(one.chance for one in exposed))
        dc, saves = max(one.dc for one in exposed), max(one.saves for one in exposed)
        lines.append(words(f"journey-{exposed[0].cause}", dc=dc, saves=saves, chance=chance))
    if "hustle" in ahead.actions and ahead.hustle_damage:
        lines.append(words("journey-hustle-cost", damage=ahead.hustle_damage))
    if "walk" not in ahead.actions and "day" in ahead.actions:
        lines.append(words("error-day-is-over"))
    if (today := journey.planned_today) and not journey.arrived:
        lines.append(
            words("journey-plan", effort=effort_name(words, len(today.hustled_at), today.forced))
        )
    return lines


def _odds_lines(words: Words, ahead: Outlook, names: Mapping[MemberId, str]) -> list[str | None]:
    odds = (f"{names[member]} {words.percent(chance)}" for member, chance in ahead.chances.items())
    free = "hustle" in ahead.actions and not ahead.hustle_damage
    saves = (
        words(
            "journey-save",
            name=names[k],
            bonus=signed(one.bonus),
            dc=one.dc,
            chance=words.percent(one.chance),
        )
        for k, one in ahead.exposures.items()
    )
    guiding = None
    if guide := ahead.guidance:
        name = words("travel-someone") if guide.guide is None else names[guide.guide]
        key = "journey-guide-sure" if guide.is_sure else "journey-guide"
        guiding = words(key, name=name, bonus=signed(guide.bonus), dc=guide.dc)
    return [dotted(*odds), *saves, guiding, words("journey-hustle-free") if free else None]


def _arrival(words: Words, journey: Journey) -> str:
    # A journey that has not camped since arriving is still on that day.
    day = journey.arrived_on or (journey.at.day if journey.at.used else None)
    return words("journey-arrived-on", day=day) if day else words("journey-arrived")


def _progress(words: Words, saved: Played[Journey, Step]) -> Card:
    journey, last = saved.state, saved.last
    believed, clock = journey.at.miles + journey.astray, journey.at.clock
    news = step_news(words, last.step) if last and not last.undoes and not saved.ended else None
    when = words(
        "journey-hour" if clock else "journey-dawn", day=journey.at.day, time=words.duration(clock)
    )
    title = plain(saved.name) or words("journey-title")
    if not journey.route:
        return Card(title, dotted(f"**{when}**", news))
    answer = dotted(
        words("journey-progress", done=words.number(believed), whole=words.miles(journey.miles)),
        _arrival(words, journey) if journey.arrived else None,
        news,
    )
    filled = floor(_STRIP * believed / journey.miles)
    return Card(title, answer).note("▰" * filled + "▱" * (_STRIP - filled), when)


def _wilds_lines(words: Words, journey: Journey, ahead: Outlook) -> list[str | None]:
    """Only the parts that are on, and of the supplies those that this road calls for."""
    exploring, wilds = journey.exploring, journey.wilds
    ground = [
        *journey.route[ahead.leg :],
        *([Leg(miles=Fraction(0), terrain=exploring.terrain)] if exploring else []),
    ]
    called_for = {
        "rations": True,
        "water": any(map(is_dry, ground)),
        "feed": not all(map(has_grazing, ground)),
    }
    kinds = [kind for kind, called in called_for.items() if called]
    return [
        weather_line(words, journey.weather, ahead.temperature, int(journey.at.clock))
        if journey.weather
        else None,
        supplies_line(words, ahead.supplies, kinds) if ahead.supplies else None,
        words("journey-lost") if journey.lost and journey.lost.noticed else None,
        dotted(
            words("wilds-foraging") if wilds.forage else None,
            words("wilds-night") if wilds.night else None,
        ),
    ]


def truth_lines(
    words: Words, journey: Journey, last: Step | None, names: Mapping[MemberId, str]
) -> list[str | None]:
    """For the GM alone."""
    lost, secret = journey.lost, [one for day in (last.days if last else ()) for one in day.events]
    rolls = [one for one in secret if one.kind in {"strayed", "noticed", "found"}][-_SECRET_ROLLS:]
    where = words("truth-on-course")
    if lost:
        key = "truth-lost-known" if lost.noticed else "truth-lost"
        where = words(key, hours=lost.hours, miles=words.miles(journey.at.miles))
    encounter = words("truth-no-encounter")
    if coming := journey.state(Encounter):
        encounter = words("truth-encounter", hour=coming.hour)
    return [
        where if journey.wilds.navigation else None,
        *event_lines(words, rolls, _escaped_names(words, journey, names), secrets=True),
        encounter if journey.wilds.encounters else None,
    ]


def _escaped_names(
    words: Words, journey: Journey, names: Mapping[MemberId, str]
) -> dict[MemberId, str]:
    return traveller_names(words, journey.route, {k: plain(name, 24) for k, name in names.items()})


def _say_halted(
    words: Words, card: Card, halt: InputError, everyone: Sequence[tuple[str, Condition, Status]]
) -> None:
    """In the first line, and then why. Rest, which the usual reason advises, helps no dead."""
    dead = [name for name, _, status in everyone if status == Status.DEAD]
    news, reason = words("news-halted"), f"**{explain(words, halt)}**"
    if dead and halt.key == "halted-collapsed":
        news, reason = words("news-dead", names=some_names(words, dead)), words("journey-dead")
    card.tone, card.answer = Tone.DIRE, dotted(card.answer, news)
    card.note(reason)


def journey_card(
    words: Words,
    saved: Played[Journey, Step],
    party: Party,
    names: Mapping[MemberId, str],
    ahead: Outlook | None,
) -> Card:
    """A journey under way. There is nothing `ahead` of a party that everyone has left."""
    journey, names = saved.state, _escaped_names(words, saved.state, names)
    card = _progress(words, saved)
    everyone = _everyone(journey, party, names)
    card.tone = status_tone([status for *_, status in everyone])
    pace_lines: list[str | None] = []
    if ahead is None:
        card.note(words("error-party-empty"))
    elif journey.exploring and journey.exploring.hours:
        days, hours = divmod(journey.exploring.hours, WALKING_DAY)
        terrain, time = (
            words.name("terrain", journey.exploring.terrain),
            words.duration(hours, days),
        )
        card.note(words("journey-exploring", terrain=terrain, time=time))
        if ahead.halt:
            _say_halted(words, card, ahead.halt, everyone)
    elif journey.arrived:
        card.note(words("journey-arrived-note" if journey.route else "error-journey-needs-route"))
    else:
        if ahead.halt:
            _say_halted(words, card, ahead.halt, everyone)
        setters, pace = ahead.convoy.setters, ahead.convoy.pace
        some = 0 < len(setters) < len(ahead.convoy.marchers)
        leg = words("journey-leg", number=ahead.leg + 1, count=len(journey.route))
        card.note(dotted(leg if len(journey.route) > 1 else None, leg_name(words, pace.leg)))
        setting = words(
            "party-setters", names=words.join(names[k] for k in setters), n=len(setters)
        )
        slowed = words("journey-share", times=str(ahead.share)) if 0 < ahead.share < 1 else None
        pace_lines = [pace_line(words, pace), slowed, setting if some else None]
    if ahead:
        card.note(*_wilds_lines(words, journey, ahead))
        card.add(words("journey-next"), *_ahead_lines(words, journey, ahead))
    if saved.last:
        card.note(
            words("labelled", label=words("journey-last"), text=_last_line(words, saved.last))
        )
    if any(condition.damage or status != Status.FRESH for _, condition, status in everyone):
        card.add_list(words("journey-travellers"), *worn_lines(words, everyone))
    elif everyone:
        card.note(words("all-fresh"))
    if saved.last and not saved.last.undoes:
        card.add_working(words("journey-rolls"), *step_details(words, saved.last.step, names))
    card.add_working(words("journey-pace"), *pace_lines)
    if ahead:
        card.add_details(words("journey-odds"), *_odds_lines(words, ahead, names))
    card.add_details(words("lifespans-members"), *_traveller_lines(words, journey, party, names))
    rulings = list(ahead.convoy.pace.rulings) if ahead else []
    if journey.wilds != NO_WILDS:
        card.add_details(words("wilds-title"), wilds_line(words, journey.wilds))
        rulings += wilds_rulings(journey.wilds)
    if journey.wilds.navigation or journey.wilds.encounters:
        card.details_id = control_id("truth", saved.id)
    if saved.last and saved.last.step.changes and saved.last.step.action in {"rest", "camp"}:
        rulings.append(Ruling.RESTING)
    return card.add_rulings(words, rulings)


def summary_card(
    words: Words, saved: Played[Journey, Step], party: Party, names: Mapping[MemberId, str]
) -> Card:
    """An ended journey, with the damage that the table now has to track."""
    card = _progress(words, saved)
    card.title = dotted(card.title, words("journey-ended"))
    everyone = _everyone(saved.state, party, _escaped_names(words, saved.state, names))
    worn = [(name, one, status) for name, one, status in everyone if one.damage or one.fatigue]
    card.note(words("journey-handed-back" if worn else "journey-unhurt"), words("journey-log-kept"))
    return card.add_list(words("journey-remaining"), *worn_lines(words, worn))
