"""The private reply to bad input."""

from fractions import Fraction

from bot.locales.command_names import option_key, option_name
from bot.locales.words import Words, plain
from bot.ui.card import Card, Tone
from bot.ui.embeds import clip
from rules import Character
from rules.core.errors import InputError, Pounds, Term, Value

_IGNORED_SHOWN = 3
_FIGURE_SHOWN = 100
_VALUE_SHOWN = 24

# The value is at odds with another option or with what is stored, so another value is no cure.
_CLASHES = {
    "coins-and-words",
    "coins-weighed",
    "container-full",
    "current-needs-boat",
    "effect-has-bonuses",
    "figures-for-list",
    "hustle-afloat",
    "hustle-by-spell",
    "not-enough",
    "quantity-twice",
    "race-and-animal",
    "too-many-lines",
    "transport-needs-route",
    "weight-for-list",
    "weight-twice",
}


def _shown(words: Words, value: Value) -> str | int:
    match value:
        case str() | Term():
            return words.label(value)
        case Pounds():
            return words.pounds(value)
        case int() | Fraction():
            return words.number(value)
        case _:
            return words.bare_list(map(words.label, value))


def explain(words: Words, error: InputError) -> str:
    """The sentence that says what was wrong."""
    values = {name: _shown(words, value) for name, value in error.values.items()}
    return words(f"error-{error.key}", **values)


def _advice(words: Words, error: InputError) -> str | None:
    suggestions = error.values.get("suggestions")
    return words("did-you-mean", names=_shown(words, suggestions)) if suggestions else None


def explain_with_advice(words: Words, error: InputError) -> str:
    """That sentence, and any near matches."""
    return " ".join(filter(None, [explain(words, error), _advice(words, error)]))


def _example(words: Words, error: InputError, command: str, option: str) -> str | None:
    """The error's own, from what is stored, or else the option's."""
    match error.values.get("example"):
        case Term(kind, key):
            return words.typed_name(kind, key)
        case str(example):
            return example
    fixed = option_key(words, command, option, "example")
    return words(fixed) if words.has(fixed) and error.key not in _CLASHES else None


def error_card(words: Words, error: InputError, command: str = "") -> Card:
    """The cause, any near matches, and an example that the option at fault would take."""
    card = Card(words("error-title"), explain(words, error), Tone.BAD)
    card.note(_advice(words, error))
    if error.option and command:
        option = option_name(words, command, error.option)
        card.title = words("error-option-title", option=option)
        example = _example(words, error, command, error.option)
        if example and "`" not in example:  # which would end the code span
            card.add(words("error-example"), f"`{option}:{example}`")
    return card


def ignored_note(words: Words, sheet: Character) -> str:
    """Names what an earlier release stored on a sheet past today's bounds."""
    figures = [
        f"{plain(clip(ignored.figure, _FIGURE_SHOWN))} = {plain(clip(ignored.value, _VALUE_SHOWN))}"
        for ignored in sheet.ignored[:_IGNORED_SHOWN]
    ]
    if unnamed := len(sheet.ignored[_IGNORED_SHOWN:]):
        figures.append(words.more(unnamed))
    listed = words.bare_list(figures)
    return words("ignored-figures", name=plain(sheet.name), figures=listed)
