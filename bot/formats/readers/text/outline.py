"""The structure of a sheet: its opening, its labelled fields, and its sections of gear."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.formats.readers.places import is_a_heading, is_elsewhere
from bot.formats.readers.text.labels import Field, fields_of, label_of, search, word
from bot.formats.readers.text.markup import SET_OFF, Block, Grid, Line
from bot.formats.readers.text.tables import as_lines, lists_gear
from bot.inputs import names
from bot.inputs.items import is_known
from bot.inputs.quantities import WEIGHT
from rules import Catalogue

_GEAR = {"gear", "arms", "money", "treasure"}
_LISTS = {"feats", "skills", "base-statistics"}
_ABOUT_GEAR = {"carried", "weight", "limits", "light", "medium", "heavy"}
_IDENTITY = {"", "name", "rating", "race", "class", "level", "size", "sex", "alignment", "age"}
_WEIGHED = re.compile(rf"[0-9] ?{word('unit', *WEIGHT)}")
TOTAL = re.compile(rf"(?:{word('label', 'carried')}|{word('column', 'total')})[:=\s(]*(?=[0-9])")
_GEAR_WORD = word("label", *sorted(_GEAR))
_JOINED_HEADING = re.compile(rf"{_GEAR_WORD}(?:(?i: and | ?[&/] ?|, |[と与和・]){_GEAR_WORD})+:?")
_CLASS_LINE = re.compile(r"[^0-9:]{2,40}[0-9]{1,2}\)?")
# Ends a group of gear, such as what is on a mule.
_NEW_SECTION = Line("", SET_OFF)
_UNKNOWN_LABEL = re.compile(r"[^\d,:()]{2,30}:")
_UNFINISHED = (",", "、", " of", " for", " with", " and", " to", " from", " the")
_SHORT_HEADING = 40


@dataclass
class Outline:
    """One sheet. `opening` says who it is, and `arms` may repeat what is in its `gear`."""

    opening: list[Field] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    gear: list[Block] = field(default_factory=list)
    arms: list[Block] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)

    def every(self, key: str) -> list[str]:
        """What stands under each such label."""
        return [one.text for one in self.fields if one.key == key and one.text]

    def first(self, key: str) -> str:
        """What stands under the first such label, or nothing."""
        return next(iter(self.every(key)), "")


def _heading_key(line: Line) -> str | None:
    """The section that a heading such as `Weapons & Gear (38 lb)` opens."""
    is_heading = line.rank or _JOINED_HEADING.fullmatch(names.simplified(line.text))
    if not is_heading or len(line.text) > _SHORT_HEADING or re.search(r": *\S", line.text):
        return None
    keys = ("gear", "arms", "money", "feats", "skills")
    bare = line.text.partition("(")[0]
    if re.search(r"(?i)proficien|class|[0-9]", bare):
        return None
    return next((key for key in keys if search(word("label", key), bare)), None)


class _Reader:
    """Goes through the blocks, keeping track of the section that it is in."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.outline, self._catalogue = Outline(), catalogue
        self._section, self._rank = "", 0
        self._wrapping = ""  # the key of a list that the next line may carry on
        self._in_opening = True

    def _looks_like_gear(self, block: Block | None) -> bool:
        if not isinstance(block, Line):
            return block is not None and lists_gear(block)
        entries = re.split(r"[,;、:]| [-–—] ", block.text[:200])[:3]
        return bool(_WEIGHED.search(block.text) or TOTAL.match(block.text)) or any(
            is_known(e, self._catalogue) for e in entries
        )

    def _put(self, key: str, line: Line) -> None:
        outline = self.outline
        if key == "treasure":  # `standard (club, other treasure)`
            aside = re.search(r"\((.*)\)", line.text)
            if aside or self._looks_like_gear(line):
                outline.gear.append(
                    Line(aside[1].removesuffix(", other treasure") if aside else line.text)
                )
        elif key == "money":
            bare = re.fullmatch(r"[0-9][0-9,.]*", line.text)
            outline.gear.append(Line(f"{line.text} gp" if bare else line.text))
        elif key in _GEAR:
            (outline.gear if key == "gear" else outline.arms).append(line)
        else:
            self._in_opening &= key in _IDENTITY
            if key == "weight" and self._section in _GEAR:
                key = "carried"
            outline.fields.append(Field(key, line.text))
            if self._in_opening:
                outline.opening.append(Field(key, line.text))

    def _carries_on(self, line: Line) -> bool:
        """Join a line to the list that a narrow page broke off."""
        outline = self.outline
        if line.after_gap or line.depth or line.rank or not self._wrapping:
            return False
        if self._wrapping in _LISTS:
            outline.fields[-1] = Field(self._wrapping, f"{outline.fields[-1].text} {line.text}")
            return True
        last = outline.gear[-1]
        assert isinstance(last, Line)
        is_open = last.text.endswith(_UNFINISHED) or last.text.count("(") > last.text.count(")")
        if is_open or re.match(r"[a-z0-9(+]", line.text):
            broken = re.search("[a-z]-$", last.text)
            joined = last.text[:-1] + line.text if broken else f"{last.text} {line.text}"
            outline.gear[-1] = replace(last, text=joined)
            return True
        return False

    def _leaves_section(self, line: Line, following: Block | None) -> bool:
        """Whether a line with no known label starts something else."""
        if line.rank and line.rank <= self._rank < SET_OFF:
            return True
        if self._section not in _GEAR:
            return bool(line.rank)
        if 0 < self._rank < SET_OFF or not (self.outline.gear or self.outline.arms or line.rank):
            return False
        is_heading = line.rank or line.text.endswith(":") or line.text.isupper()
        is_break = is_heading or (
            not line.depth and (line.after_gap or _UNKNOWN_LABEL.match(line.text))
        )
        if not is_break or self._looks_like_gear(line) or self._looks_like_gear(following):
            return False
        self.outline.strays.append(line.text)
        return True

    def take_grid(self, grid: Grid) -> None:
        self._wrapping = ""
        if self._section == "arms":
            self.outline.arms.append(grid)
        elif self._section in _GEAR or (self._section != "heading" and lists_gear(grid)):
            self.outline.gear.append(grid)
        else:
            for line in as_lines(grid):
                self.take_line(line, None)

    def _fields(self, line: Line) -> list[Field]:
        """In a list of gear, `Notes on the cult` and `Shield` are items."""
        if heading := _heading_key(line):
            return [Field(heading, "")]
        in_section = self._section in _GEAR
        fields = fields_of(line.text, among_gear=in_section or self._wrapping == "gear")
        keys = {one.key for one in fields} - {""}
        if not in_section or line.rank or not keys:
            return fields
        if ":" not in line.text and keys.isdisjoint({"gear", "money", *_ABOUT_GEAR}):
            listed = line.depth or (0 < self._rank < SET_OFF and not line.after_gap)
            if listed or is_known(line.text[:200], self._catalogue):
                return [Field("", line.text)]
        if 0 < self._rank < SET_OFF and keys - _GEAR - _ABOUT_GEAR:
            self.outline.strays.append(line.text)
        return fields

    def _opens_a_place(self, line: Line, following: Block | None) -> bool:
        """`Gear on the mule` heads gear too, and where it is must not be lost with the label."""
        head, colon, rest = line.text.partition(":")
        if len(head) > _SHORT_HEADING or not is_elsewhere(head) or self._wrapping in _LISTS:
            return False
        if not (line.rank or colon or is_a_heading(head)) or label_of(head) == "companion":
            return False
        near_gear = self._section in _GEAR or self._wrapping == "gear"
        if not (near_gear or search(word("label", "gear"), head)):
            return False
        if not self._looks_like_gear(Line(rest) if rest else following):
            return False
        if self._section != "gear":
            self._section, self._rank = "gear", line.rank
        self._wrapping = ""
        self.outline.gear.append(line)
        return True

    def take_line(self, line: Line, following: Block | None) -> None:
        if not line.text:  # a forum's spoiler has closed
            self._section, self._rank, self._wrapping = "", 0, ""
            return
        if self._opens_a_place(line, following):
            return
        fields = self._fields(line)
        if fields == [Field("base-statistics", "")] and not (
            isinstance(following, Line) and search(word("label", "without"), following.text)
        ):
            return  # on a player's sheet, it heads the name and class
        for place, (key, text) in enumerate(fields):
            if key:
                # A stat block's line may break just after `Other Gear`.
                wraps = key == "gear" and place > 0 and not line.text.endswith(":")
                alone = place == len(fields) - 1 and not text and not wraps
                self._take_field(key, text, line, alone=alone)
            elif not self._carries_on(replace(line, text=text)):
                if self._wrapping == "gear" and not line.rank and self._looks_like_gear(line):
                    self._section = "gear"
                self._wrapping = ""
                if self._section and self._leaves_section(line, following):
                    self._section, self._rank = "", 0
                self._put(self._section, replace(line, text=text))
                more_classes = (
                    self._section == "class"
                    and isinstance(following, Line)
                    and _CLASS_LINE.fullmatch(following.text)
                )
                if self._section and self._section not in _GEAR | _LISTS and not more_classes:
                    self._section = ""  # a label on a line of its own has one value

    def _take_field(self, key: str, text: str, line: Line, *, alone: bool) -> None:
        under_heading = 0 < self._rank < SET_OFF and not 0 < line.rank <= self._rank
        within_gear = self._section == "gear" and key in _GEAR | _ABOUT_GEAR
        self._wrapping = ""
        if key == "carried" and is_known(re.split("[,;、]", text[:200])[0], self._catalogue):
            key = "gear"  # `Carrying: rope`
        if within_gear and key == "arms":
            key = "gear"
        if key in _GEAR and self.outline.gear and not line.depth:
            self.outline.gear.append(_NEW_SECTION)
        if alone and not (
            self._section in _GEAR and under_heading and (within_gear or not line.rank)
        ):
            self._section, self._rank = key, line.rank
            self._in_opening &= key in _IDENTITY
        elif not alone:
            if not (within_gear or (under_heading and self._section in _GEAR | _LISTS)):
                self._section, self._rank = "", 0
            self._put(key, Line(text, depth=line.depth))
            if key in _LISTS or (key == "gear" and not self._section):
                self._wrapping = key


def outline_of(blocks: Sequence[Block], catalogue: Catalogue) -> Outline:
    """Sort one sheet's lines and tables into its parts."""
    reader = _Reader(catalogue)
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if isinstance(block, Grid):
            reader.take_grid(block)
        else:
            reader.take_line(block, following)
    return reader.outline
