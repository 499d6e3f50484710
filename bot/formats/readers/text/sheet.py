"""A stat block or a character sheet in plain text or Markdown, in any of the languages."""

import re
from collections.abc import Iterator, Mapping, Sequence

from bot.formats import limits
from bot.formats.animals import kind_in
from bot.formats.draft import Draft
from bot.formats.draft_builder import DraftBuilder
from bot.formats.figures import leading_number
from bot.formats.readers.rows import as_text, scored_rows
from bot.formats.readers.source import Source
from bot.formats.readers.text.gear import (
    add_arms,
    add_gear,
    leave_spare_tack,
    name_unheaded_gear,
    state_total,
)
from bot.formats.readers.text.identity import read_identity
from bot.formats.readers.text.labels import (
    CHECK_KEYS,
    Field,
    fields_of,
    holds_scores,
    search,
    total_in,
    word,
)
from bot.formats.readers.text.markup import SET_OFF, Block, Line, blocks_of
from bot.formats.readers.text.outline import Outline, outline_of
from bot.formats.readers.text.scores import are_modifiers, scores_of, settle_scores, state_scores
from bot.formats.readers.text.shorthand import has_short_scores
from bot.formats.readers.text.tables import with_plain_tables
from bot.inputs import names
from bot.inputs.quantities import LENGTH, normalise, read_speed
from rules import Catalogue, InputError, Target
from rules.creatures.checks import CHECKS

_FEWEST_SCORES = 2
_ABILITY = re.compile(word("ability"))
_OTHER_GAME = re.compile(rf"{word('label', 'other-game')}|Challenge\W{{1,4}}[0-9/]+ \([0-9,]+ XP")
_LENGTH = rf"[0-9]{{1,4}}(?:\.[0-9])? ?(?:{word('unit', *LENGTH)})?"
_WAYS = word("target", "fly", "swim", "climb", "fly-speed", "swim-speed")
_WAY = rf"{_WAYS}|(?i:burrow|jet)|穴掘り|掘"
_MEASURE = rf"^(?:[0-9][0-9.,]{{0,8}} ?(?:{word('unit')}|['\"])?\.? ?){{1,2}}"
_SKILL = re.compile(
    rf"({word('target', *CHECKS)})[〉》>]?(?: ?\([A-Za-z]{{3}}\))?"
    r"[*:=\s]{0,6}([-+–] ?[0-9]+|(?<=[: ])[0-9]+(?= ?(?:[,;、]|$)))"
)
_RAGE = word("label", "not-raging")
_RAGE_IN_AC = rf"\([^()]{{0,120}}(?:[-–]2 ?{_RAGE}|{_RAGE} ?[-–]2)"
_FRONT_MATTER = re.compile(r"\A---\r?\n.*?\n---\r?\n(?=\s*# )", re.DOTALL)
_COMPANION = re.compile(word("label", "companion"))


def _read_speeds(builder: DraftBuilder, text: str) -> None:
    """Of a speed in armor and a base speed, in whichever order, the base is the greater."""
    land: list[int] = []
    others = False
    for part in re.split(rf"[,;、()]|(?<![(]) (?={_WAY})", names.simplified(text[:120])):
        way, figure = search(_WAY, part), search(_LENGTH, part)
        is_aside = search(word("label", "speed-aside"), part)
        if not figure or not (way or (is_aside if land else not others)):
            continue
        try:
            feet = read_speed(figure)
        except InputError:
            builder.remark("skipped-value", part)
            continue
        if not way:
            land.append(feet)
        others |= bool(way)
        for kept in ("fly", "swim"):
            if way and names.find(way, "target", among=(kept, f"{kept}-speed")):
                builder.state_other_speed(kept, feet)
    if land:
        builder.totals = builder.totals.but(speed=min(land))
        builder.state_printed_speed(max(land), slowed=len(set(land)) == 1)
    elif others:
        builder.state("speed", 0)
        if "swim_speed" in builder.fields and builder.withdraw("assumed-four-legs"):
            builder.state("legs", 0)


def _read_checks(builder: DraftBuilder, fields: Sequence[Field]) -> None:
    for key, text in fields:
        if key in CHECK_KEYS:
            builder.state_check(key, total_in(text))
        if key in {"skills", "senses", "initiative"}:
            text = re.split(r"(?i)racial modifiers?|種族修正|种族调整", text)[0]
            for name, total in _SKILL.findall(names.simplified(text)):
                builder.state_check(name, total.replace(" ", ""))


def _read_feats(builder: DraftBuilder, outline: Outline) -> None:
    listed = "\n".join(outline.every("feats") + outline.every("skills"))  # `Skills and Feats`
    for feat in re.split(r"[,;、《》\n]", listed):
        feat = re.sub(r"^[^:0-9]*[0-9][^:]*:", "", feat[:200])  # the level that it was taken at
        builder.state_feat(re.split(r"[:(]| [-–—] |B$", feat)[0])  # B marks a bonus feat


def _read_vitals(builder: DraftBuilder, outline: Outline) -> None:
    hit_points = next((text for text in outline.every("hp") if text[0].isdigit()), "")
    # Of `12/17`, in either order, the greater is the full figure.
    if found := re.match(r"([0-9]{1,5})(?: ?/ ?([0-9]{1,5}))?(?![0-9d])", total_in(hit_points)):
        builder.state("hp", max(int(found[1]), int(found[2] or 0)))
    dice = outline.first("hit-dice")
    builder.state_hit_dice(f"{dice} HD" if dice.isdecimal() else dice or hit_points[:60])
    for option, label in (("age", "age"), ("height", "height"), ("body-weight", "weight")):
        builder.state(option, (search(_MEASURE, outline.first(label)) or "").strip(" ,."))


def _read_totals(builder: DraftBuilder, outline: Outline) -> None:
    state_total(builder, outline.first("carried"))
    tops = re.findall(r"[0-9][0-9,.]*", outline.first("limits"))
    if len(tops) != 3:  # each has a label, and may be a range
        ranges = (
            re.match(r"(?:[0-9]+ ?[-–] ?)?([0-9,.]+)", outline.first(key))
            for key in ("light", "medium", "heavy")
        )
        tops = [found[1] for found in ranges if found]
    if len(tops) == 3:
        builder.state_limits(*tops)


def _part_base_statistics(outline: Outline) -> tuple[str, list[Field]]:
    """Take out the paragraph that gives the figures without rage or spells."""
    keys = [one.key for one in outline.fields]
    if "base-statistics" not in keys:
        return "", []
    start = keys.index("base-statistics")
    end, seen = start + 1, set[str]()
    # It ends at a full stop, at a heading, or where the sheet's own scores begin.
    while end < len(keys):
        # In Japanese and Chinese, the words that lead up to the figures may be a sentence.
        stop = r"(?<!ft)[.。]$" if end > start + 1 else r"\.$"
        if re.search(stop, outline.fields[end - 1].text):
            break
        if keys[end] in seen - {"", "heading"} or {
            "strength",
            "dexterity",
            "constitution",
            "intelligence",
        } <= set(keys[end : end + 4]):
            break
        seen.add(keys[end])
        end += 1
    paragraph = outline.fields[start:end]
    del outline.fields[start:end]
    return " ".join(one.text for one in paragraph[:2]), paragraph[1:]


def _passing_bonus(
    check: Target, printed: Mapping[str, str], base: Mapping[str, str], *, raging: bool
) -> int:
    """What rage or spells added to a check that the base statistics leave out."""
    # Rage adds as much to Will as to the Strength modifier.
    ability = Target.STRENGTH if raging and check == Target.WILL else CHECKS[check]
    high, low = (leading_number(scores.get(ability)) for scores in (printed, base))
    return high // 2 - low // 2 if high and low else 0


def _lists_animal(outline: Outline, kind: str, catalogue: Catalogue) -> bool:
    lines = (
        b.text if isinstance(b, Line) else ",".join(map(",".join, b.rows)) for b in outline.gear
    )
    parts = re.split("[,;:(、]", ",".join(lines))[: limits.ENTRIES]
    return any(names.find_animal(part[:40].strip(), catalogue) == kind for part in parts)


def _add_companions(builder: DraftBuilder, outline: Outline) -> None:
    """`Mount: heavy horse` is an animal to offer, unless it opens that animal's own sheet."""
    catalogue = builder.catalogue
    for text in (text for key, text in outline.fields[1:] if key == "companion" and text):
        builder.count_entry()
        if not (kind := kind_in(text, catalogue)):
            builder.remark("skipped-text", text)
        elif not _lists_animal(outline, kind, catalogue):
            builder.add_item(kind.replace("-", " ").capitalize(), carried=False)


def _draft(outline: Outline, catalogue: Catalogue) -> Draft:
    builder = DraftBuilder("stat-block", catalogue)
    occasion, base = _part_base_statistics(outline)
    scores = scores_of(outline.fields)
    if are_modifiers(scores):
        raise InputError("other-game")
    printed = dict(scores)
    for key, text in base:
        scores |= scores_of([Field(key, text)])
    raging = bool(base and search(_RAGE, occasion))
    if base:
        builder.remark("assumed-no-rage" if raging else "assumed-base-statistics")
    elif any(search(_RAGE_IN_AC, text) for text in outline.every("heading")):
        builder.remark("assumed-raging")
    read_identity(builder, outline)
    state_scores(builder, scores)
    _read_vitals(builder, outline)
    builder.state("hp", next((search("^[0-9]+", text) for key, text in base if key == "hp"), None))
    _read_checks(builder, base)
    given = set(builder.checks)
    _read_checks(builder, outline.fields)
    for check in builder.checks.keys() - given if base else ():
        builder.checks[check] -= _passing_bonus(check, printed, scores, raging=raging)
    _read_feats(builder, outline)
    _add_companions(builder, outline)
    add_gear(builder, outline.gear)
    leave_spare_tack(builder)
    name_unheaded_gear(builder, outline)
    add_arms(builder, outline.arms)
    for stray in outline.strays:
        builder.remark("skipped-gear", stray)
    settle_scores(builder, scores)
    speeds = [*(text for key, text in base if key == "speed"), *outline.every("speed"), ""]
    _read_speeds(builder, speeds[0])
    _read_totals(builder, outline)
    return builder.finish()


def _starts_a_sheet(block: Line) -> bool:
    if block.rank == 1 or (
        (block.rank or block.text.endswith(":")) and _COMPANION.search(block.text)
    ):
        return True
    first, second, *_ = [*fields_of(block.text[:200]), Field("", ""), Field("", "")]
    is_rated = not first.key and second.key == "rating" and len(first.text) <= 80
    return is_rated or first.key in {"name", "companion"}


def _heads_gear(block: Block) -> bool:
    return isinstance(block, Line) and any(
        one.key == "gear" for one in fields_of(block.text[:200])[:1]
    )


def _stretches(blocks: Sequence[Block]) -> list[list[Block]]:
    """Cut at each title. After a companion's section, its owner's stretch goes on."""
    current: list[Block] = []
    stretches, owner, companion_rank = [current], current, 0
    for block in blocks:
        rank = block.rank if isinstance(block, Line) else 0
        if isinstance(block, Line) and _starts_a_sheet(block):
            owner, current = owner if companion_rank else current, []
            stretches.append(current)
            is_section = 1 < rank < SET_OFF and _COMPANION.search(block.text)
            companion_rank = rank if is_section else 0
            by_label = not is_section and _COMPANION.match(block.text) is not None
            if by_label and not any(map(_heads_gear, owner)):
                companion_rank = SET_OFF
        elif companion_rank == SET_OFF:
            if isinstance(block, Line) and (block.after_gap or rank) and _heads_gear(block):
                current, companion_rank = owner, 0
        elif 0 < rank <= companion_rank:
            current, companion_rank = owner, 0
        current.append(block)
    return stretches


def _sheets(blocks: Sequence[Block], catalogue: Catalogue) -> list[list[Block]]:
    """A title starts another sheet only if scores stand both before and after it."""
    sheets: list[list[Block]] = []
    scored = False
    for stretch in _stretches(blocks):
        has_scores = len(scores_of(outline_of(stretch, catalogue).fields)) >= _FEWEST_SCORES
        is_companion = any(
            _COMPANION.match(one.text) for one in stretch[:1] if isinstance(one, Line)
        )
        if not sheets or (has_scores and (scored or is_companion)):
            sheets.append([])
        sheets[-1] += stretch
        scored |= has_scores
    return sheets


def read(source: Source) -> Iterator[Draft]:
    """A draft for each sheet in the text."""
    rows = scored_rows(source.text)
    yield from read_text(as_text(rows) if rows else source.text, source.catalogue)


def read_text(text: str, catalogue: Catalogue) -> Iterator[Draft]:
    """The same, for text that came out of another format."""
    opening = names.simplified(normalise(text[: limits.SHEET_LENGTH]))
    fewest = 1 if re.match(r"[.。]st", opening) else _FEWEST_SCORES
    if len({name.lower() for name in _ABILITY.findall(opening)}) < fewest and not (
        has_short_scores(opening)
    ):
        return
    if len(text) > limits.SHEET_LENGTH and not holds_scores(opening):
        return  # a long list of gear, with belts and headbands in it
    front = _FRONT_MATTER.match(text)
    if front and holds_scores(front[0]) and holds_scores(text[front.end() :].replace("*", "")):
        text = text[front.end() :]  # a note's properties, which its page repeats
    blocks = list(with_plain_tables(blocks_of(text)))
    for sheet in _sheets(blocks, catalogue):
        outline = outline_of(sheet, catalogue)
        if _OTHER_GAME.search(opening) and (outline.first("speed") or scores_of(outline.fields)):
            raise InputError("other-game")
        if len(scores_of(outline.fields)) >= fewest:
            yield _draft(outline, catalogue)
