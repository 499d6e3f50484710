"""The live journey's card, and its closing summary."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import floor

from bot.cards.errors import explain
from bot.cards.journey_ahead import ahead_lines, odds_lines
from bot.cards.journey_news import news_of
from bot.cards.journey_steps import step_details, step_summary, traveller_names, winded_line
from bot.cards.journey_time import (
    ended_lines,
    fallen_due,
    first_days_line,
    road_moment,
    stopped_for_a_secret,
)
from bot.cards.journey_travellers import (
    ability_damage_lines,
    add_wear,
    bearer_lines,
    everyone_on,
    traveller_lines,
    want_lines,
    watches_line,
)
from bot.cards.march import status_tone, worn_lines
from bot.cards.names import some_names
from bot.cards.times import hour_text
from bot.cards.travel import leg_length, leg_name, pace_line, places_line
from bot.cards.wilds import (
    NAVIGATION_EVENTS,
    event_lines,
    supplies_line,
    weather_line,
    wilds_line,
    wilds_rulings,
)
from bot.locales.words import Words, plain
from bot.ui.card import Card, Tone, dotted
from bot.ui.controls import control_id
from bot.values.played import LogLine, Played
from rules import (
    Condition,
    Event,
    Exploring,
    InputError,
    Journey,
    Leg,
    Outlook,
    Party,
    Ruling,
    Status,
    Step,
    Terrain,
)
from rules.core.units import HOURS_PER_DAY, WALKING_DAY
from rules.overland.day.encounters import Encounter
from rules.overland.day.nights import NightEncounter
from rules.overland.waypoints import place_between
from rules.overland.wilderness.supplies import counted_on
from rules.overland.wilderness.wilds import NO_WILDS
from rules.parties.clock import Clock
from rules.parties.party import MemberId

_STRIP = 16
_SECRET_ROLLS = 10
_DUES_NAMED = 3


def _last_line(words: Words, entry: LogLine[Step]) -> str:
    summary = dotted(step_summary(words, entry.step), plain(entry.step.text, 80))
    return words("step-undone", number=entry.undoes, step=summary) if entry.undoes else summary


def _arrival(words: Words, journey: Journey) -> str:
    destination = place_between(journey.route, ())
    return dotted(
        _day_of_arrival(words, journey), f"**{plain(destination, 40)}**" if destination else None
    )


def _day_of_arrival(words: Words, journey: Journey) -> str:
    # A journey that has not camped since arriving is still on that day.
    day = journey.arrived_on or (journey.at.day if journey.at.used else None)
    return words("journey-arrived-on", day=day) if day else words("journey-arrived")


def _stopover(journey: Journey, step: Step) -> str | None:
    """The place on the way at which that step has left the party, if any."""
    if journey.arrived or not step.days[-1].reached:
        return None
    place = place_between(journey.way_come, journey.way_ahead)
    return f"**{plain(place, 40)}**" if place else None


def _current_step(saved: Played[Journey, Step], party: Party) -> Step | None:
    """The last step, unless it was undone or the wounds that it left have changed off the road."""
    if saved.last is None or saved.last.undoes:
        return None
    step = saved.last.step
    left = {member: change.after for day in step.days for member, change in day.changes.items()}
    for member in left.keys() & party.members.keys():
        now = party.condition_of(member)
        if (now.damage, now.fatigue) != (left[member].damage, left[member].fatigue):
            return None
    return step


def _progress(
    words: Words, saved: Played[Journey, Step], now: Clock, news: str | None = None
) -> Card:
    journey = saved.state
    done, whole = journey.believed_miles
    clock = journey.at.clock
    when = words(
        "journey-hour" if clock else "journey-dawn", day=journey.at.day, time=words.duration(clock)
    )
    if clock == HOURS_PER_DAY:  # a ship has sailed the night through
        when = words("journey-day-over", day=journey.at.day)
    title = plain(saved.name) or words("journey-title")
    date = road_moment(words, now, now.hours, journey.at.day)
    if not journey.route:
        return Card(title, dotted(f"**{when}**", news)).note(date)
    answer = dotted(
        words("journey-progress", done=words.number(done), whole=words.miles(whole)),
        _arrival(words, journey) if journey.arrived else None,
        news,
    )
    filled = floor(_STRIP * done / whole) if whole else _STRIP * journey.arrived
    return Card(title, answer).note(
        "▰" * filled + "▱" * (_STRIP - filled), dotted(when, date), places_line(journey.route)
    )


def _supplies_lines(words: Words, journey: Journey, ahead: Outlook) -> list[str | None]:
    """Those that the rest of this road calls for."""
    if ahead.supplies is None:
        return []
    ground = list(journey.route[ahead.leg :])
    if journey.exploring or not ground:
        terrain = journey.exploring.terrain if journey.exploring else Terrain.PLAINS
        ground.insert(0, Leg(miles=Fraction(0), terrain=terrain))
    kinds = {kind for leg in ground for kind in counted_on(leg)}
    has_weather = journey.weather is not None
    return [
        None if counted_on(ground[0]) else words("supplies-aboard"),
        supplies_line(words, ahead.supplies, kinds, has_weather=has_weather) if kinds else None,
    ]


def _wilds_lines(words: Words, journey: Journey, ahead: Outlook) -> list[str | None]:
    """Only the parts that are on."""
    wilds = journey.wilds
    return [
        weather_line(words, journey.weather, ahead.temperature, int(journey.at.clock))
        if journey.weather
        else None,
        *_supplies_lines(words, journey, ahead),
        words("journey-lost") if journey.lost and journey.lost.noticed else None,
        dotted(
            words("wilds-foraging") if wilds.forage else None,
            words("travel-by-night") if wilds.night else None,
            words("wilds-careful") if wilds.careful else None,
        ),
    ]


def _navigation_rolls(step: Step) -> list[Event]:
    return [event for day in step.days for event in day.events if event.kind in NAVIGATION_EVENTS]


def truth_lines(
    words: Words, journey: Journey, last: Step | None, names: Mapping[MemberId, str]
) -> list[str | None]:
    """For the GM alone."""
    lost = journey.lost
    rolls = _navigation_rolls(last)[-_SECRET_ROLLS:] if last else []
    where = words("truth-on-course")
    if lost:
        key = "truth-lost-known" if lost.noticed else "truth-lost"
        where = words(key, hours=lost.hours, miles=words.miles(journey.at.miles))
    encounter = words("truth-no-encounter")
    if coming := journey.state(Encounter):
        encounter = words("truth-encounter", hour=coming.hour)
    by_night = words("truth-quiet-night")
    if tonight := journey.state(NightEncounter):
        by_night = words("truth-night-encounter", time=hour_text(Fraction(tonight.hour)))
    return [
        where if journey.wilds.navigation else None,
        *event_lines(words, rolls, _escaped_names(words, journey, names), secrets=True),
        encounter if journey.wilds.encounters else None,
        by_night if journey.wilds.night_encounters else None,
    ]


def _escaped_names(
    words: Words, journey: Journey, names: Mapping[MemberId, str]
) -> dict[MemberId, str]:
    return traveller_names(
        words, journey.route, {member: plain(name, 24) for member, name in names.items()}
    )


def _say_halted(
    words: Words, card: Card, halt: InputError, everyone: Sequence[tuple[str, Condition, Status]]
) -> None:
    """In the first line, and then why."""
    dead = [name for name, _, status in everyone if status == Status.DEAD]
    news = words("news-halted")
    if dead:
        told = words("news-dead", names=some_names(words, dead))
        news = told if halt.key in {"halted-dead", "halted-all-dead"} else dotted(news, told)
    card.tone = Tone.DIRE
    card.answer = dotted(card.answer, news)
    card.note(f"**{explain(words, halt)}**")


def _exploring_line(words: Words, exploring: Exploring) -> str:
    days, hours = divmod(exploring.hours, WALKING_DAY)
    terrain = words.name("terrain", exploring.terrain)
    return words("journey-exploring", terrain=terrain, time=words.duration(hours, days))


def _leg_line(words: Words, journey: Journey, ahead: Outlook) -> str:
    leg = words("journey-leg", number=ahead.leg + 1, count=len(journey.route))
    left = None
    if ahead.convoy.pace.leg.pause:
        pause = journey.way_ahead[0]
        length = leg_length(words, pause)
        left = length if pause.until else words("journey-pause-left", time=length)
    name = leg_name(words, ahead.convoy.pace.leg)
    return dotted(leg if len(journey.route) > 1 else None, name, left)


def _hex_under_way(journey: Journey) -> Exploring | None:
    exploring = journey.exploring
    return exploring if exploring and exploring.hours else None


def _say_where(
    words: Words,
    card: Card,
    journey: Journey,
    ahead: Outlook,
    everyone: Sequence[tuple[str, Condition, Status]],
) -> None:
    """In a hex, at the end or on a leg, and whether halted there."""
    if exploring := _hex_under_way(journey):
        card.note(_exploring_line(words, exploring))
        if ahead.halt:
            _say_halted(words, card, ahead.halt, everyone)
    elif journey.arrived:
        card.note(words("journey-arrived-note" if journey.route else "error-journey-needs-route"))
    else:
        if ahead.halt:
            _say_halted(words, card, ahead.halt, everyone)
        card.note(_leg_line(words, journey, ahead))


def _pace_lines(
    words: Words, journey: Journey, ahead: Outlook, names: Mapping[MemberId, str]
) -> list[str | None]:
    if journey.arrived or ahead.halt or _hex_under_way(journey):
        return []
    if ahead.convoy.pace.leg.pause:
        return []
    lines: list[str | None] = [pace_line(words, ahead.convoy.pace)]
    if 0 < ahead.share < 1:
        rate = words("per-hour", miles=words.miles(ahead.convoy.pace.miles_per_hour * ahead.share))
        lines.append(f"{words('journey-share', times=str(ahead.share))} → {rate}")
    setters = [names[member] for member in ahead.convoy.setters]
    if 0 < len(setters) < len(ahead.convoy.marchers):
        lines.append(words("party-setters", names=words.join(setters), n=len(setters)))
    return lines


def _rulings(saved: Played[Journey, Step], party: Party, ahead: Outlook | None) -> list[Ruling]:
    rulings = list(ahead.convoy.pace.rulings) if ahead else []
    rulings += wilds_rulings(saved.state.wilds)
    effects = (effect for member in party.walkers for effect in party.members[member].effects)
    if any(effect.source.key == "strength-damage" for effect in effects):
        rulings.append(Ruling.STRENGTH_DAMAGE)
    if ahead and ahead.at_a_walk:
        rulings.append(Ruling.KEEPING_UP)
    if ahead and ahead.exposures:  # the GM may have set the weather, with no climate
        rulings.append(Ruling.EXPOSURE)
    if saved.last and saved.last.step.changes and saved.last.step.action in {"rest", "camp"}:
        rulings.append(Ruling.RESTING)
    return rulings


def journey_card(
    words: Words,
    saved: Played[Journey, Step],
    party: Party,
    names: Mapping[MemberId, str],
    ahead: Outlook | None,
    first_days: tuple[Fraction, Fraction] | None = None,
) -> Card:
    """A journey under way. There is nothing `ahead` of a party that everyone has left."""
    journey = saved.state
    last = saved.last
    names = _escaped_names(words, journey, names)
    everyone = everyone_on(journey, party, names)
    step = _current_step(saved, party)
    taken = last.step if last and not last.undoes else None
    dues = fallen_due(words, taken) if taken else []
    news = dotted(
        news_of(words, step, ahead, party, names),
        _stopover(journey, taken) if taken else None,
        *dues[:_DUES_NAMED],
        first_days_line(words, first_days),
    )
    if not news and taken and stopped_for_a_secret(party.clock, taken):
        news = words("news-stopped")
    card = _progress(words, saved, party.clock, news)
    card.tone = status_tone([status for *_, status in everyone])
    wants = want_lines(words, journey, party, names) + ability_damage_lines(words, party, names)
    if card.tone == Tone.GOOD and (wants or (ahead and ahead.concerns)):
        card.tone = Tone.WARNING
    if ahead:
        _say_where(words, card, journey, ahead, everyone)
        card.note(*_wilds_lines(words, journey, ahead))
        card.add(words("journey-next"), *ahead_lines(words, journey, ahead, names))
    else:
        card.note(words("error-party-empty"))
    if last:
        card.note(words("labelled", label=words("journey-last"), text=_last_line(words, last)))
    watches = watches_line(words, journey, party, names)
    if taken:
        card.note(watches if taken.action == "set" else None, winded_line(words, taken, names))
        card.add_list(words("journey-ran-out"), *ended_lines(words, taken, names))
    add_wear(words, card, everyone, wants)
    bodies = bearer_lines(words, party, names)
    card.add_list(words("journey-bodies"), *bodies)
    card.add_details(words("journey-also-due"), *dues[_DUES_NAMED:])
    if step:
        card.add_working(words("journey-rolls"), *step_details(words, step, names))
    if ahead:
        is_slowed = bodies or journey.wilds.night or journey.wilds.forage or journey.wilds.careful
        add_pace = card.add if is_slowed else card.add_working
        add_pace(words("journey-pace"), *_pace_lines(words, journey, ahead, names))
        card.add_details(words("journey-odds"), *odds_lines(words, ahead, party, names))
    card.add_details(words("lifespans-members"), *traveller_lines(words, journey, party, names))
    if journey.wilds != NO_WILDS:
        card.add_details(
            words("wilds-title"), wilds_line(words, journey.wilds, party.clock), watches
        )
    if journey.wilds.navigation or journey.wilds.encounters or journey.wilds.night_encounters:
        card.details_id = control_id("truth", saved.id)
    return card.add_rulings(words, _rulings(saved, party, ahead))


def summary_card(
    words: Words, saved: Played[Journey, Step], party: Party, names: Mapping[MemberId, str]
) -> Card:
    """An ended journey, with the damage that stays on the sheets."""
    card = _progress(words, saved, party.clock)
    card.title = dotted(card.title, words("journey-ended"))
    names = _escaped_names(words, saved.state, names)
    everyone = everyone_on(saved.state, party, names)
    worn = [entry for entry in everyone if entry[1].is_worn or entry[2] == Status.DEAD]
    left = worn_lines(words, worn) + ability_damage_lines(words, party, names)
    card.note(words("journey-handed-back" if left else "journey-unhurt"), words("journey-log-kept"))
    return card.add_list(words("journey-remaining"), *left)
