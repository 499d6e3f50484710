"""A sheet's gear. Each piece of it becomes an item, or is listed as not understood."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from bot.formats import limits
from bot.formats.animals import animal_key, is_tack
from bot.formats.draft_builder import DraftBuilder
from bot.formats.item_matching import weight_of_one
from bot.formats.readers.entries import add_entries, add_unlisted
from bot.formats.readers.places import (
    Place,
    is_a_heading,
    is_elsewhere,
    names_a_group,
    place_named,
    within,
)
from bot.formats.readers.table import Column, Header, Table, find_header
from bot.formats.readers.text.labels import search, word
from bot.formats.readers.text.markup import Block, Grid, Line, blocks_of
from bot.formats.readers.text.outline import TOTAL, Outline, outline_of
from bot.formats.readers.text.tables import with_plain_tables
from bot.inputs import names
from bot.inputs.items import catalogue_key, is_known, read_entry, split_entries
from bot.inputs.lists import split_list
from bot.inputs.quantities import NUMERAL, WEIGHT, normalise, read_weight
from rules import InputError
from rules.gear.item import COINS

_MOST_UNHEADED = 200
_POUNDS = rf"{NUMERAL}(?: ?{word('unit', *WEIGHT)})?"
_WEIGHT_FIRST = re.compile(
    rf"(?P<weight>{NUMERAL} ?{word('unit', *WEIGHT)})\.?(?:\t|  )\s*(?P<rest>.+)"
)
_BARE_FIGURE = re.compile(r"^([^()]{1,80}) \(([0-9]{1,3}(?:\.[0-9]{1,2})?)\)$")
_PRICE_LAST = re.compile(
    rf"(?P<thing>[^:]{{1,120}}?)(?:[;、]|,(?![0-9]{{3}})|(?<![0-9]),) ?"
    rf"(?P<price>{NUMERAL} ?{word('item', *COINS)})\.?"
)
_LABELLED = re.compile(r"(?P<label>[^,:()]{1,40}(?:\([^()]*\))?) ?:\s*(?P<rest>.*)")


def state_total(builder: DraftBuilder, text: str) -> None:
    """The weight that a sheet says it carries."""
    tops = re.search(r"([0-9.]+) ?/ ?([0-9.]+) ?/ ?([0-9.]+)", text[:200])
    if tops:
        builder.state_limits(*tops.groups())
        text = text.replace(tops[0], "")
    # A price may come before it, and `Light (up to 33 lb)` gives only a limit.
    text = re.sub(rf"{NUMERAL} ?{word('item', *COINS)}|(?i:up to|max|<|≤).*", "", text[:200])
    if figure := search(_POUNDS, text):
        with suppress(InputError):
            builder.totals = builder.totals.but(weight=read_weight(figure))


def _open_group(builder: DraftBuilder, label: str, place: Place) -> Place:
    """Where the things under a heading or a label are. It may be a container that is new."""
    if names_a_group(label):
        return {}
    is_item = is_known(label, builder.catalogue) or names.find_animal(label, builder.catalogue)
    named = place_named(builder, label)
    if is_item and "inside" not in (named or {}):
        return within(builder, add_entries(builder, label, place)) or place
    if named is None and not search(word("label", "slot"), label):
        builder.remark("skipped-text", label)
    return named or {}


def add_gear_line(builder: DraftBuilder, text: str, place: Place) -> int | None:
    """One line of a list, which may be a total, or start with a container or a slot's name."""
    text, catalogue = normalise(text), builder.catalogue
    if found := _WEIGHT_FIRST.fullmatch(text):
        is_total = names.find(found["rest"], "column", among=("total",))
        text = f"{found['rest']} {found['weight']}" + ("" if is_total else " in all")
    if TOTAL.match(names.simplified(text)):
        state_total(builder, text)
        return None
    if found := _LABELLED.fullmatch(text):
        label, rest = found["label"].strip(), found["rest"]
        first = re.split("[,;、]", rest)[0]
        if names_a_group(label) and not rest[:1].isdigit():
            return add_entries(builder, rest, place)
        if is_known(first, catalogue) and not (rest[0].isdigit() and _is_a_thing(builder, label)):
            return add_entries(builder, rest, _open_group(builder, label, place) or place)
    # A list may stand whole in brackets.
    return add_entries(builder, re.sub(r"^\((.*)\)$", r"\1", text.replace("\t", " ")), place)


def _is_a_thing(builder: DraftBuilder, label: str) -> bool:
    """In `Ruby: 50 gp` the label is the item, and in `Purse: 50 gp` it is not."""
    key = catalogue_key(label, builder.catalogue)
    if key:
        return builder.catalogue.gear[key].kind != "container"
    return not (is_elsewhere(label) or search(word("label", "slot", "money"), label))


def _add_grid(builder: DraftBuilder, grid: Grid, place: Place) -> None:
    if len(grid.rows) == 2 and all(names.find(c, "item", among=COINS) for c in grid.rows[0]):
        for coin, count in zip(*grid.rows, strict=False):
            add_entries(builder, count and f"{count} {coin}", place)
        return
    header = find_header(grid.rows[:4])
    if header is None and len(grid.rows[0]) > 1:
        # With no telling heading, the items are in the column that has the most known ones.
        def known(column: int) -> int:
            return sum(is_known(c, builder.catalogue) for r in grid.rows for c in r[column:][:1])

        if known(column := max(range(len(grid.rows[0])), key=known)):
            is_headed = not is_known(grid.rows[0][column], builder.catalogue)
            header = Header(0 if is_headed else -1, {"item": Column(column)})
    if header:
        Table(grid.rows, header, decimal_point=True).read_into(builder, place)
    else:
        for row in grid.rows:
            builder.remark("skipped-gear", " ".join(row))


def _with_bare_weights(builder: DraftBuilder, blocks: Sequence[Block]) -> Sequence[Block]:
    """`Bedroll (5)` gives a weight, not a count, where most such figures are the book's weights."""
    lines = [block for block in blocks[: limits.ENTRIES] if isinstance(block, Line)]
    figures = filter(None, (_BARE_FIGURE.fullmatch(line.text) for line in lines))
    weighs = [
        weight_of_one(found[1], 1, figure, builder.size, builder.catalogue) == figure
        for found in figures
        if (figure := Fraction(found[2])) != 1
    ]
    if sum(weighs) < 3 or 2 * sum(weighs) <= len(weighs):
        return blocks
    return [
        replace(block, text=_BARE_FIGURE.sub(r"\1 (\2 lb)", block.text))
        if isinstance(block, Line)
        else block
        for block in blocks
    ]


def _with_prices(builder: DraftBuilder, blocks: Sequence[Block]) -> Sequence[Block]:
    """`Dagger, 1 lb, 2 gp` ends in a price. So does `Dagger, 2 gp`, among other such lines."""
    priced = {}
    for place, block in enumerate(blocks[: limits.ENTRIES]):
        if isinstance(block, Line) and (found := _PRICE_LAST.fullmatch(block.text)):
            with suppress(InputError):
                entry, *others = split_entries(found["thing"], builder.catalogue)
                thing = read_entry(entry, builder.catalogue)
                is_coin = catalogue_key(thing.name, builder.catalogue) in COINS
                if not (others or is_coin or thing.worth):
                    priced[place] = replace(block, text=f"{entry} ({found['price']})"), thing
    changed = list(blocks)
    for place, (line, thing) in priced.items():
        if thing.weight or len(priced) > 1:
            changed[place] = line
            builder.remark("assumed-price", line.text)
    return changed


def add_gear(builder: DraftBuilder, blocks: Sequence[Block]) -> None:
    """Add lines and tables of gear. What is listed under a container goes into it."""
    group: Place = {}
    holders: dict[int, Place] = {}
    last: Line | None = None  # of this group
    for block in _with_prices(builder, _with_bare_weights(builder, blocks)):
        if isinstance(block, Grid):
            _add_grid(builder, block, group)
            continue
        text = block.text
        is_heading = block.rank or (text.endswith(":") and not block.depth)
        if is_heading and not TOTAL.match(names.simplified(text)):
            group = _open_group(builder, text.rstrip(": "), {}) if text else {}
            holders, last = {}, None
            continue
        if not block.depth and last and (block.after_gap or last.depth):
            group = {}
        place = holders.get(block.depth - 1, group)
        if text.endswith(":") or (is_a_heading(text) and place_named(builder, text)):
            holders[block.depth] = _open_group(builder, text.rstrip(": "), place)
            if not block.depth:
                group, last = holders[0], None
        else:
            line = add_gear_line(builder, text, place)
            holders[block.depth], last = within(builder, line) or place, block


def add_arms(builder: DraftBuilder, blocks: Sequence[Block]) -> None:
    """Add the weapons and armor that a sheet lists apart, unless its gear has them too."""
    for block in blocks:
        lines = [block.text] if isinstance(block, Line) else [row[0] for row in block.rows[1:]]
        for line in lines:
            builder.count_entry()
            with suppress(InputError):
                for text in split_list(line[:500]):
                    # An attack bonus or a description may follow the name.
                    name = re.split(r" [-+–][0-9]+(?:/| ?\()|[:\t]| [-–—] ", text)[0]
                    add_unlisted(builder, name)


def leave_spare_tack(builder: DraftBuilder) -> None:
    """A saddle is for a mount, even where the sheet lists none."""
    if builder.is_a_beast or any(animal_key(item, builder.catalogue) for item in builder.gear):
        return
    for index, item in enumerate(builder.gear):
        is_loose = item.carried and item.inside is None and not item.pulled
        if is_loose and is_tack(item, builder.catalogue):
            builder.gear[index] = item.but(carried=False, worn=False)
            builder.remark("assumed-tack")


def name_unheaded_gear(builder: DraftBuilder, outline: Outline) -> None:
    """Name what reads as gear but stands under no heading for it, and so was not taken."""
    has_gear = bool(builder.gear)
    lines = [text for key, text in outline.fields if key in {"", "heading"} and len(text) < 200]
    for text in lines[1:_MOST_UNHEADED]:
        first = re.split("[,;、]", text)[0]
        is_weighed = search(rf"[0-9] ?{word('unit', *WEIGHT)}", first)
        if (is_weighed or not has_gear) and is_known(first, builder.catalogue):
            builder.remark("skipped-gear", text)


def read_marked_up_list(builder: DraftBuilder, text: str) -> bool:
    """Add the gear of a Markdown page that is no whole sheet, and say if it had a section of it."""
    blocks = list(with_plain_tables(blocks_of(text)))
    outline = outline_of(blocks, builder.catalogue)
    add_gear(builder, outline.gear or blocks)
    add_arms(builder, outline.arms if outline.gear else [])
    state_total(builder, outline.first("carried"))
    for stray in outline.strays:
        builder.remark("skipped-gear", stray)
    return bool(outline.gear)
