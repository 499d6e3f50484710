"""A gear list as text: CSV or TSV with a header, or plain lines."""

import re
from collections.abc import Iterator
from itertools import pairwise

from bot.formats import limits
from bot.formats.draft import Draft
from bot.formats.draft_builder import DraftBuilder
from bot.formats.readers.cells import Table
from bot.formats.readers.columns import Column, Header, Row, find_header
from bot.formats.readers.entries import add_entries
from bot.formats.readers.rows import rows_of
from bot.formats.readers.source import Source
from bot.formats.readers.table import add_table
from bot.formats.readers.text.gear.belongings import read_marked_up_list
from bot.formats.readers.text.gear.lists import add_gear
from bot.formats.readers.text.labels import GEAR_KEYS, has_word
from bot.formats.readers.text.markup import Line, is_marked_up
from bot.formats.readers.whole_list import list_builder, settle_gear
from bot.inputs.gear.numbering import unnumbered
from bot.inputs.quantities import normalise
from rules import InputError

_DELIMITERS = ",;\t，|"
_LINES_TO_ONE_KNOWN = 5
_UNHEADED = Header(-1, {"item": Column(0), "quantity": Column(1), "weight": Column(2)})
_FIGURE = re.compile(r"\s*(?:\d[\d.,/ ]{0,20}(?:lbs?|kg)?)?\s*")


def _is_unheaded_table(rows: list[Row]) -> bool:
    figures = all(_FIGURE.fullmatch(cell) for row in rows for cell in row[1:])
    return figures and max(map(len, rows), default=0) in {2, 3}


def _read_table(builder: DraftBuilder, text: str) -> bool:
    """The delimiter is the one that makes the most of a header."""
    opening = text[:20_000]
    samples = {delimiter: rows_of(opening, delimiter) for delimiter in _DELIMITERS}
    headers = {mark: header for mark, rows in samples.items() if (header := find_header(rows))}
    if not headers:
        headers = {mark: _UNHEADED for mark, rows in samples.items() if _is_unheaded_table(rows)}
        if not headers:
            return False
        builder.remark("assumed-columns")
    delimiter, header = max(headers.items(), key=lambda pair: len(pair[1].columns))
    rows = rows_of(text, delimiter, strict=True)
    if header is not _UNHEADED and len(rows[header.row]) == 1:
        for line in text.splitlines():  # a heading over plain lines, whose commas part nothing
            if not find_header([[line]]):
                add_entries(builder, line.strip('"'))
    else:
        add_table(builder, Table(rows, header, decimal_point=delimiter in ",，"))
    return True


def _plain_lines(text: str) -> list[Line]:
    lines = unnumbered(text).splitlines()
    if sum(1 for line in lines if line.strip()) > limits.ROWS:
        raise InputError("too-many-rows", limit=limits.ROWS)
    return [
        Line(normalise(line), depth=int(line[0] in " \t-*•・"), after_gap=not before.strip())
        for before, line in pairwise(["", *lines])
        if line.strip()
    ]


def read(source: Source) -> Iterator[Draft]:
    """One draft, if the text is a list of gear."""
    if "\0" in source.text:
        return
    builder = list_builder(source)
    headers = (find_header(rows_of(source.text[:2_000], delimiter)) for delimiter in ",;\t")
    columns = [header.columns for header in headers if header]
    # A CSV file may open with comments, which look like Markdown's headings.
    if is_marked_up(source.text) and all(len(named) == 1 for named in columns):
        read_marked_up_list(builder, source.text)
        tabular = has_word(source.text[:2_000], *GEAR_KEYS)
    elif not (tabular := _read_table(builder, source.text)):
        add_gear(builder, _plain_lines(source.text))
    if not any("carried" in named for named in columns):  # such a list, like ours, is exact
        settle_gear(builder)
    # Any text at all reads as lines, so a fair share of it must be known to be gear.
    known = sum(1 for item in builder.gear if item.key or item.weight)
    if builder.gear and (tabular or known * _LINES_TO_ONE_KNOWN >= len(builder.gear)):
        yield builder.finish()
