"""Why the table is needed, in a few words for the first line of a journey's card."""

from collections.abc import Mapping

from bot.cards.names import some_names
from bot.locales.words import Words
from bot.ui.card import dotted
from rules import Outlook, Party, Step, Supplies
from rules.overland.concerns import Concern
from rules.overland.wilderness.wilds import WEATHER_OR_WANT
from rules.parties.party import MemberId

# Events that come before any question about the next hour, and after. The most pressing is first.
_BEFORE_A_QUESTION = (
    *("night-encounter", "encounter", "deadly-heat", "deadly-cold", "noticed", "thirst", "hunger"),
    *("altitude-sickness", "storm", "unwatered", "unfed", "last-water", "last-rations"),
    *("last-feed", "last-food", "explored", "acclimated", "birthday"),
)
_AFTER_A_QUESTION = ("heat", "cold", "winded", "hard-hour")
_BEFALLING_SOME = {
    *WEATHER_OR_WANT,
    *("unwatered", "unfed", "winded", "altitude-sickness", "birthday"),
}
# The supplies that each event tells of, and the days of them with which it is no longer true.
_WANTS = {
    "unwatered": (("water",), 1),
    "unfed": (("rations", "feed"), 1),
    "last-water": (("water",), 2),
    "last-rations": (("rations",), 2),
    "last-feed": (("feed",), 2),
    "last-food": (("rations", "feed"), 2),
}


def _is_put_right(kind: str, supplies: Supplies | None) -> bool:
    """Whether the party has since come by what it lacked."""
    if kind not in _WANTS or supplies is None:
        return False
    kinds, enough = _WANTS[kind]
    return all(supplies.days.get(supply, enough) >= enough for supply in kinds)


def _on_watch(words: Words, day: Step, names: Mapping[MemberId, str]) -> str:
    watch = [event.member for event in day.events if event.kind == "on-watch"]
    theirs = [names[member] for member in watch if member is not None and member in names]
    return (
        words("news-on-watch", names=some_names(words, theirs))
        if theirs
        else words("news-no-watch")
    )


def _event_news(
    words: Words, day: Step, kind: str, party: Party, names: Mapping[MemberId, str]
) -> str:
    """With whom it befell, and whether the night has healed them."""
    news = words(f"news-{kind}")
    if kind == "night-encounter":
        return dotted(news, _on_watch(words, day, names))
    if kind not in _BEFALLING_SOME:
        return news
    struck = {event.member for event in day.events if event.kind == kind}
    members = [member for member in party.members if member in struck]
    if not members:
        return news
    if kind == "unfed" and all(party.members[member].is_beast for member in members):
        news = words("news-out-of-feed")
    told = words("labelled", label=news, text=some_names(words, map(names.__getitem__, members)))
    is_unhurt = not any(party.condition_of(member).damage for member in members)
    return words("news-healed", news=told) if kind in WEATHER_OR_WANT and is_unhurt else told


def news_of(
    words: Words,
    step: Step | None,
    ahead: Outlook | None,
    party: Party,
    names: Mapping[MemberId, str],
) -> str | None:
    """The most pressing of what the last step did, and of what the table is asked."""
    happened = {event.kind for event in step.days[-1].events} if step else set()
    is_lost = ahead is not None and Concern.LOST in ahead.concerns
    if not is_lost:
        happened.discard("noticed")
    supplies = ahead.supplies if ahead else None
    question = ahead.question if ahead else None
    for kind in (*_BEFORE_A_QUESTION, *(() if question else _AFTER_A_QUESTION)):
        if step and kind in happened and not _is_put_right(kind, supplies):
            return _event_news(words, step.days[-1], kind, party, names)
    if question == Concern.LOST:
        return words("news-noticed")
    if question:
        return words(f"news-ahead-{question}")
    return words("news-found") if "found" in happened and not is_lost else None
