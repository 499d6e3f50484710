"""A typed roll."""

from collections.abc import Sequence

from bot.locales.words import Words, plain
from bot.ui.card import Card, Tone, dotted
from rules.core.dice import DiceResult, FormulaRoll, Pool

# The repeats share the faces that are shown, but each has a few.
_FACES_SHOWN = 100
_FEWEST_FACES_A_ROLL = 10
_LONGEST_LABEL = 100


def _pool(pool: Pool, most: int) -> str:
    faces = [
        f"~~{face}~~" if index in pool.dropped else str(face)
        for index, face in enumerate(pool.faces[:most])
    ]
    if len(pool.faces) > most:
        faces.append(f"… +{len(pool.faces) - most}")
    return f"{pool.throw} = {pool.total:,} ({', '.join(faces)})"


def _outcome(words: Words, roll: FormulaRoll) -> str:
    total = f"**{words.number(roll.total)}**"
    if roll.success is None:
        return total
    return words("roll-success" if roll.success else "roll-failure", total=total)


def _tone(rolls: Sequence[FormulaRoll]) -> Tone:
    verdicts = {roll.success for roll in rolls}
    if verdicts == {True}:
        return Tone.GOOD
    return Tone.BAD if verdicts == {False} else Tone.NEUTRAL


def roll_card(words: Words, result: DiceResult) -> Card:
    """The totals, and then every die."""
    request = result.request
    rolls = result.rolls
    repeats = words("roll-repeats", times=request.repeats) if request.repeats > 1 else None
    card = Card(
        dotted(plain(request.label, _LONGEST_LABEL), str(request), repeats),
        dotted(*(_outcome(words, roll) for roll in rolls)),
        _tone(rolls),
    )
    most = max(_FACES_SHOWN // len(rolls), _FEWEST_FACES_A_ROLL)
    for number, roll in enumerate(rolls, 1):
        name = words("roll-number", number=number) if len(rolls) > 1 else words("roll-dice")
        card.add_working(name, *(_pool(pool, most) for pool in roll.pools))
    return card
