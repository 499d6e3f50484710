"""The settings in force, and where each comes from."""

from collections.abc import Collection

from bot.locales.command_names import choice_name
from bot.locales.words import Words
from bot.ui.card import Card, dotted
from bot.values.settings import AUTOMATIC, Settings


def _value(words: Words, option: str, value: object) -> str:
    if value is None:
        return words("settings-by-language")
    if isinstance(value, bool):
        return words("settings-on" if value else "settings-off")
    return choice_name(words, option, value)


def settings_card(
    words: Words,
    scope: str,
    settings: Settings,
    in_channel: Collection[str],
    in_server: Collection[str],
) -> Card:
    """Each setting's value. `in_channel` and `in_server` name those chosen there."""
    values = {"language": settings.language or AUTOMATIC, "metric": settings.metric}
    card = Card(words(f"settings-{scope}"), answer="")
    chosen = []
    for name, value in (values | vars(settings.house)).items():
        option = name.replace("_", "-")
        if name in in_channel:
            source = "channel"
        elif name in in_server:
            source = "server"
        else:
            source = "default"
        line = words("labelled", label=words(f"option-{option}"), text=_value(words, option, value))
        if source == "default":
            card.note(line)
        else:
            chosen.append(line)
        description = words(f"option-{option}.description")
        card.add_details(line, dotted(description, words(f"settings-from-{source}")))
    card.answer = dotted(*chosen) or words("settings-all-default")
    return card
