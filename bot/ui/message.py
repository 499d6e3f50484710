"""A card and its controls as one Discord message."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.ui.card import Card
from bot.ui.controls import Button, Control
from bot.ui.embeds import Block, embed_of, text_of
from bot.ui.enclosure import link_with

DETAILS = "details"
_MOST_BUTTONS = 25


def _with_fewer_details(
    link: str, enclosure: object, shown: list[Block], details: list[Block]
) -> tuple[str | None, list[Block], list[Block]]:
    """Details that are too long to enclose are shown instead, from the first on."""
    kept = len(details)
    while True:
        first_kept = len(details) - kept
        url = link_with(link, {"details": details[first_kept:], "more": enclosure})
        if url or not kept:
            break
        kept = kept * 2 // 3
    spilled = details[:first_kept]
    # A list that was shown cut short gives way to the whole of it.
    spilled_names = {name for name, _ in spilled}
    still_shown = [(name, lines) for name, lines in shown if name not in spilled_names]
    return url, still_shown + spilled, details[first_kept:]


def _last_row(controls: Sequence[Control]) -> int | None:
    rows = (control.row for control in controls if isinstance(control, Button))
    return max((row for row in rows if row is not None), default=None)


def as_embed(
    card: Card, controls: Sequence[Control], link: str, details_label: str
) -> tuple[dict[str, Any], list[Control]]:
    """The message's content and its controls, with *Details* if anything waits behind it."""
    has_room_for_details = len(controls) < _MOST_BUTTONS
    shown, details = card.divided() if has_room_for_details else (card.whole(), [])
    url = None
    if details or card.enclosure is not None:
        url, shown, details = _with_fewer_details(link, card.enclosure, shown, details)
    embed = embed_of(card.title, [card.answer, *card.notes], shown, card.footer, int(card.tone))
    embed.url = url
    if card.image:
        embed.set_image(url=f"attachment://{card.image}")
    sent_controls = list(controls)
    if details:
        sent_controls.append(Button(details_label, card.details_id, row=_last_row(controls)))
    return {"embed": embed}, sent_controls


def as_text(card: Card) -> dict[str, Any]:
    """For a channel that forbids embeds, and so has nowhere to enclose *Details*."""
    return {"content": text_of(card.title, [card.answer, *card.notes], card.whole(), card.footer)}


def first_embed(message: discord.Message | None) -> discord.Embed:
    """That of a message that was pressed, or an empty one."""
    return message.embeds[0] if message and message.embeds else discord.Embed()
