"""Finding and setting what falls due."""

from dataclasses import replace
from fractions import Fraction

from bot.cards import dues as cards
from bot.flows.change_reply import change_reply
from bot.flows.examples import offering
from bot.inputs import names
from bot.inputs.dues import due_meant, dues_like
from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.store import parties
from bot.store.access import OpenParty
from bot.store.change import Change
from rules import InputError
from rules.parties.calendars import Span
from rules.parties.clock import Clock, Due, Falling
from rules.parties.dues import with_all_to_come, with_due, without_due


def due_named(text: str, clock: Clock, *, prefers_owed: bool) -> Due:
    """One that is owed, or still to come. If several fit, the only one of the preferred kind."""
    unsettled = with_all_to_come(clock)
    owed = unsettled.model_copy(update={"dues": tuple(due for _, due in clock.owed)})
    if falling := due_meant(text, unsettled) or due_meant(text, owed if prefers_owed else clock):
        return falling.due
    known = [due.name for _, due in unsettled.upcoming]
    with offering("what", next(iter(known), None)):
        raise InputError("not-due", "what", text=text, suggestions=dues_like(text, unsettled))


def schedule(
    call: Call,
    change: Change,
    opened: OpenParty,
    name: str,
    moment: Fraction,
    *,
    every: Span | None,
    coppers: int | None,
    secret: bool | None,
) -> Reply:
    """One of the same name is moved, and keeps whatever else is not said."""
    clock = opened.party.clock
    blank = Due(name=name, at=moment)
    old = next((due for due in clock.dues if names.fold(due.name) == names.fold(name)), blank)
    was_next = None if old is blank else clock.next_time(old, clock.hours)
    # What happens once is put off. What repeats is still owed for the times that have come.
    owed = clock.times_owed(old) if old.every else 0
    due = blank.but(
        every=every or (old.every and old.every.but(to_month_end=False)),
        secret=old.secret if secret is None else secret,
        coppers=old.coppers if coppers is None else coppers,
        settled=-owed,
        owed_since=clock.time_of(old, old.settled) if owed else None,
    )
    clock = with_due(without_due(clock, old), due)
    parties.save(change, opened, opened.party.with_clock(clock))
    is_revealed = old.secret and not due.secret  # its old date stays unsaid
    earlier = None if was_next is None or is_revealed else Falling(was_next, old)
    card = cards.due_card(call.words, clock, Falling(moment, due), earlier)
    return replace(change_reply(call, change, card), private=due.secret)
