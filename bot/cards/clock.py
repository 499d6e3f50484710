"""A party's clock, and what is due on it."""

from collections import defaultdict
from collections.abc import Iterable

from bot.cards.dues import due_line, owed_line
from bot.cards.figures import effect_name
from bot.cards.names import member_name, member_names
from bot.cards.times import date_text, moment_text, month_name, span_text
from bot.locales.words import Words, plain
from bot.ui.card import Card, dotted
from rules import Party
from rules.parties.active_effects import effect_on, will_be_cast_again
from rules.parties.calendars import OWN
from rules.parties.clock import Clock
from rules.parties.party import MemberId


def _weekday(words: Words, clock: Clock) -> str | None:
    weekday = clock.weekday_at(clock.hours)
    week = "golarion" if clock.calendar.key == "golarion" else "gregorian"
    return None if weekday is None else words(f"weekday-{week}-{weekday}")


def present_line(words: Words, clock: Clock) -> str:
    """The date, the hour, and any weekday and season."""
    season = words.name("season", clock.season) if clock.season else None
    return dotted(f"**{moment_text(words, clock)}**", _weekday(words, clock), season)


def _running_out(words: Words, party: Party) -> list[str]:
    """Soonest first. Those who are under the same share a line."""
    bearers = defaultdict(list)
    for member, sheet in party.members.items():
        for effect in sheet.effects:
            if effect.hours_left is not None:
                is_daily = will_be_cast_again(sheet, effect.source)
                bearers[effect.hours_left, effect_name(words, effect), is_daily].append(member)
    lines = []
    for (hours, name, is_daily), members in sorted(bearers.items()):
        left = words("effect-left", span=span_text(words, hours))
        daily = words("effect-daily") if is_daily else None
        text = dotted(member_names(words, party, members), left, daily)
        lines.append(words("labelled", label=name, text=text))
    return lines


def _waiting_for_dawn(words: Words, party: Party) -> list[str]:
    bearers = defaultdict(list)
    for member, sheet in party.living.items():
        for effect in sheet.daily:
            if effect_on(sheet, effect.source) is None:
                bearers[effect_name(words, effect)].append(member)
    at_dawn = words("effect-at-dawn")
    return [
        words("labelled", label=name, text=dotted(member_names(words, party, members), at_dawn))
        for name, members in bearers.items()
    ]


def calendar_name(words: Words, clock: Clock) -> str:
    """As `/time set` lists it."""
    calendar = clock.calendar
    if calendar.key == OWN:
        return words("calendar-own", n=len(calendar.months), days=sum(calendar.month_lengths(1)))
    return words(f"choice-calendar-{calendar.key}")


def _month(words: Words, clock: Clock) -> str | None:
    """Where a date gives only the number of a month that has a name."""
    if clock.calendar.key != "golarion" or words("dates-name-months") == "yes":
        return None
    return month_name(words, clock.calendar, clock.date.month)


def _birthdays(words: Words, party: Party) -> list[str]:
    """The next of each who has an age, soonest first."""
    sharing = defaultdict(list)
    for member, sheet in party.living.items():
        if sheet.age is not None:
            sharing[party.clock.next_birthday(member)].append(member)
    return [
        words(
            "labelled",
            label=date_text(words, party.clock, moment),
            text=member_names(words, party, members),
        )
        for moment, members in sorted(sharing.items())
    ]


def death_lines(words: Words, party: Party, members: Iterable[MemberId]) -> list[str]:
    """When each of the dead among them died, on which raising them may turn."""
    clock = party.clock
    lines = []
    for member in filter(party.is_dead, members):
        moment = clock.deaths.get(member, clock.hours)
        died = words("time-died-on", date=moment_text(words, clock, moment))
        ago = words("time-ago", time=span_text(words, clock.hours - moment))
        text = dotted(died, ago if moment < clock.hours else None)
        if preserved := clock.preserved.get(member):
            counted = span_text(words, clock.hours - moment - preserved)
            text = dotted(text, words("time-dead-but-for-repose", time=counted))
        lines.append(words("labelled", label=member_name(party, member), text=text))
    return lines


def clock_card(words: Words, name: str, party: Party) -> Card:
    """The reply to `/time show`, which holds no secret."""
    clock = party.clock.public
    answer = dotted(present_line(words, clock), _month(words, clock))
    card = Card(dotted(words("time-title"), plain(name)), answer)
    card.note(None if clock.calendar.months else words("time-has-no-calendar"))
    card.add_list(words("due-owed-title"), *(owed_line(words, clock, due) for _, due in clock.owed))
    due = [due_line(words, clock, falling) for falling in clock.upcoming]
    card.add_list(words("due-title"), *due)
    effects = [*_running_out(words, party), *_waiting_for_dawn(words, party)]
    card.add_list(words("time-running-out"), *effects)
    card.add_list(words("journey-bodies"), *death_lines(words, party, party.members))
    return card.add_working(words("time-birthdays"), *_birthdays(words, party))


def renamed_card(words: Words, before: Clock, after: Clock) -> Card:
    """The reply to `/time set`."""
    answer = dotted(present_line(words, after), _month(words, after))
    card = Card(words("time-set-title"), answer)
    if after != before:
        card.note(words("time-was", moment=moment_text(words, before)))
    if after.calendar != before.calendar:
        card.note(words("time-calendar", calendar=calendar_name(words, after)))
    upcoming = after.public.upcoming
    has_moved = moment_text(words, before) != moment_text(words, after)
    if has_moved and after.calendar == before.calendar and upcoming:
        card.note(words("time-dues-moved"))
    return card.add_list(words("due-title"), *(due_line(words, after, each) for each in upcoming))


def birthday_card(words: Words, party: Party, member: MemberId) -> Card:
    """When a member's next one is, now that it has been given."""
    sheet = party.members[member]
    date = date_text(words, party.clock, party.clock.next_birthday(member))
    name = plain(sheet.name, 40)
    if sheet.age is None:
        return Card(words("time-birthdays"), words("birthday-no-age", name=name, date=date))
    answer = words("birthday-next", name=name, date=date, age=sheet.age + 1)
    return Card(words("time-birthdays"), answer)


def other_date_line(words: Words, old: Clock, new: Clock) -> str | None:
    """For one who changes party, where the two dates differ."""
    gap = new.hours_ahead_of(old)
    if not gap:
        return None
    key = "moving-to-a-later-date" if gap > 0 else "moving-to-an-earlier-date"
    return words(key, date=moment_text(words, old), time=span_text(words, abs(gap)))
