"""What passing time has done to a party."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from bot.cards.clock import present_line
from bot.cards.dues import next_due_line, owed_line
from bot.cards.effects import container_changes
from bot.cards.figures import effect_name
from bot.cards.names import member_name, member_names
from bot.cards.party_changes import day_change, timed_miles
from bot.cards.times import date_text, due_lines, span_text
from bot.cards.wounds import body_lines, condition_change
from bot.locales.words import Words
from bot.ui.card import Card, Tone, dotted
from rules import Character, HouseRules, Party
from rules.creatures.condition import NIGHT_HOURS
from rules.parties.active_effects import effect_on, will_be_cast_again
from rules.parties.calendars import Span
from rules.parties.party import MemberId


def _changed(before: Party, after: Party) -> Iterator[tuple[MemberId, Character, Character]]:
    for member, new in after.members.items():
        old = before.members.get(member, new)
        if old is not new:
            yield member, old, new


def _of_member(words: Words, party: Party, member: MemberId, text: str) -> str:
    return words("labelled", label=member_name(party, member), text=text)


def effect_lines(words: Words, before: Party, after: Party) -> list[str]:
    """What has ended or been cast again, and on whom."""
    bearers = defaultdict(list)
    fallen = []
    for member, old, new in _changed(before, after):
        for effect in old.effects:
            if not effect.heals and effect_on(new, effect.source) is None:
                will_return = will_be_cast_again(new, effect.source)
                key = "time-lapsed" if will_return else "time-ended"
                bearers[key, effect_name(words, effect)].append(member)
        for effect in new.effects:
            if effect_on(old, effect.source) is None:
                bearers["time-cast-again", effect_name(words, effect)].append(member)
        if old.gear is not new.gear and (changes := container_changes(words, old, new)):
            fallen.append(_of_member(words, after, member, dotted(*changes)))
    lines = [
        words(key, effect=name, names=member_names(words, after, members))
        for (key, name), members in bearers.items()
    ]
    return lines + fallen


def _healing_lines(words: Words, before: Party, after: Party) -> list[str]:
    lines = []
    for member, old, new in _changed(before, after):
        changes = [condition_change(words, member, before, after)]
        for damage in (effect for effect in old.effects if effect.heals):
            left = effect_on(new, damage.source)
            if left is None or left.number != damage.number:
                changes.append(f"{effect_name(words, damage)} → {left.number if left else 0}")
        if text := dotted(*changes):
            lines.append(_of_member(words, after, member, text))
    return lines


def _figure_changes(words: Words, old: Character, new: Character) -> str:
    scores = [
        f"{words.name('ability', ability)} {was} → {now}"
        for (ability, was), (_, now) in zip(old.scores, new.scores, strict=True)
        if was != now
    ]
    hit_points = f"{words('option-hp')} {old.hit_points} → {new.hit_points}"
    return dotted(*scores, None if old.hit_points == new.hit_points else hit_points)


def score_lines(words: Words, before: Party, after: Party) -> list[str]:
    """Each figure that age has changed, before and after."""
    changes = {key: _figure_changes(words, old, new) for key, old, new in _changed(before, after)}
    return [_of_member(words, after, key, text) for key, text in changes.items() if text]


def _birthday(words: Words, old: Character, new: Character, date: str) -> str:
    category = new.age_category
    is_new_category = category != old.age_category
    return dotted(
        words("time-birthday", age=new.age or 0),
        date,
        f"**{words.name('category', category)}**" if category and is_new_category else None,
        _figure_changes(words, old, new),
    )


def _age_lines(words: Words, before: Party, after: Party) -> list[str]:
    """Those whose scores have changed come first."""
    aged = [entry for entry in _changed(before, after) if entry[1].age != entry[2].age]
    aged.sort(key=lambda entry: entry[1].scores == entry[2].scores)
    lines = []
    for member, old, new in aged:
        years = (new.age or 0) - (old.age or 0)
        first = before.clock.but(hours=before.clock.next_birthday(member))
        date = date_text(words, first, first.after(Span(years=Fraction(years - 1))))
        lines.append(_of_member(words, after, member, _birthday(words, old, new, date)))
    return lines


def _pace_line(words: Words, before: Party, after: Party, house: HouseRules) -> str | None:
    """A sheet that only time has touched keeps its figures, and they need not be weighed."""
    if all(
        old.derived is new.derived and old.condition == new.condition
        for _, old, new in _changed(before, after)
    ):
        return None
    return day_change(words, before, after, house)


def timed_pace_answer(words: Words, party: Party, house: HouseRules) -> str | None:
    """The first line of a party's card, where its present pace will not hold."""
    miles = timed_miles(words, party, house)
    return miles and dotted(f"**{miles}**", words("pace-is-timed"))


def _tired_for_good(party: Party) -> list[MemberId]:
    return [
        member
        for member, sheet in party.living.items()
        if any(effect.fatigue and effect.hours_left is None for effect in sheet.effects)
    ]


def add_passing(words: Words, card: Card, before: Party, after: Party, house: HouseRules) -> Card:
    """Put on a card all that the time has done, but for anyone's age."""
    clock = after.clock
    due = due_lines(words, clock, before.clock.hours, clock.hours)
    card.note(*due, _pace_line(words, before, after, house))
    owed = clock.public.owed
    if any(each.coppers or moment <= before.clock.hours for moment, each in owed):
        card.add_list(words("due-owed-title"), *(owed_line(words, clock, each) for _, each in owed))
    if due:
        card.tone = Tone.WARNING
    card.add_list(words("sheet-effects"), *effect_lines(words, before, after))
    if died := [
        key for key, old, new in _changed(before, after) if new.is_dead and not old.is_dead
    ]:
        card.tone = Tone.DIRE
        card.note(words("time-died", names=member_names(words, after, died)))
        card.add_list(words("body-title"), *body_lines(words, after, died))
    card.add_list(words("time-healing"), *_healing_lines(words, before, after))
    if clock.hours - before.clock.hours >= NIGHT_HOURS and (tired := _tired_for_good(after)):
        card.note(words("time-still-tired", names=member_names(words, after, tired)))
    return card.note(None if due else next_due_line(words, clock))


def passing_card(
    words: Words, title: str, before: Party, after: Party, house: HouseRules, *, left: Fraction
) -> Card:
    """The reply to `/time pass`. `left` is what was asked for and has not passed."""
    passed = span_text(words, after.clock.hours - before.clock.hours)
    card = Card(title, present_line(words, after.clock))
    if left:
        card.note(words("time-stopped", passed=passed, left=span_text(words, left)))
    else:
        card.note(words("time-passed", passed=passed))
    add_passing(words, card, before, after, house)
    return card.add_list(words("time-birthdays"), *_age_lines(words, before, after))
