"""Buttons, menus and forms. Their ids hold all that is needed, so they outlive a restart.

An id is `action:detail:…`. Nothing is registered with discord.py, whose views expire and hide
errors; `bot.interaction.presses` routes each press to its handler.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import discord

from bot.ui.embeds import clip

ID_LENGTH = 100
_LABEL_LENGTH = 80
_OPTION_LENGTH = 100


def control_id(action: str, *details: object) -> str:
    """The id that `PressRouter` reads back."""
    return ":".join([action, *map(str, details)])


@dataclass(frozen=True)
class Button:
    label: str
    custom_id: str
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    enabled: bool = True
    row: int | None = None


@dataclass(frozen=True, eq=False)
class Menu:
    """A list to pick one from. `options` maps each value to its label."""

    placeholder: str
    custom_id: str
    options: Mapping[str, str]


@dataclass(frozen=True)
class Field:
    """One box of a form."""

    name: str
    label: str
    value: str = ""
    hint: str | None = None
    long: bool = False
    required: bool = False


Control = Button | Menu


def _item(control: Control) -> discord.ui.Item[Any]:
    if isinstance(control, Menu):
        options = [
            discord.SelectOption(label=clip(label, _OPTION_LENGTH), value=value)
            for value, label in control.options.items()
        ]
        return discord.ui.Select(
            custom_id=control.custom_id, placeholder=control.placeholder, options=options
        )
    return discord.ui.Button(
        label=clip(control.label, _LABEL_LENGTH),
        custom_id=control.custom_id,
        style=control.style,
        disabled=not control.enabled,
        row=control.row,
    )


@lru_cache(maxsize=32)  # most replies have only *Details*
def view_of(*controls: Control) -> discord.ui.View:
    """Controls as discord.py sends them."""
    view = discord.ui.View(timeout=None)
    for control in controls:
        view.add_item(_item(control))
    view.stop()  # discord.py keeps no finished view
    return view


def form_of(title: str, custom_id: str, fields: Sequence[Field]) -> discord.ui.Modal:
    """A form as discord.py sends it."""
    form = discord.ui.Modal(title=title, custom_id=custom_id)
    for field in fields:
        box: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=field.name,
            default=field.value or None,
            placeholder=field.hint,
            required=field.required,
            style=discord.TextStyle.long if field.long else discord.TextStyle.short,
        )
        form.add_item(discord.ui.Label(text=field.label, component=box))
    form.stop()
    return form


def submitted(data: Mapping[str, Any]) -> dict[str, str]:
    """What was typed into a form, by field name."""
    boxes = (label["component"] for label in data["components"])
    return {box["custom_id"]: box.get("value") or "" for box in boxes}
