"""A character's gear, and changes to it."""

from collections.abc import Sequence
from typing import TypeAlias

from bot.cards.character import (
    burden_line,
    burden_tone,
    carriage_lines,
    load_and_speed,
    pulling_line,
)
from bot.cards.figures import changed_figures
from bot.cards.load import capacity_lines, limits_line
from bot.cards.names import member_name
from bot.cards.party_changes import pace_change, seating_changes
from bot.cards.prices import add_price_working, worth_text
from bot.locales.words import Words, plain
from bot.ui.card import Card, dotted
from bot.ui.paging import Page
from rules import Catalogue, Character, HouseRules, Item, Party, Target
from rules.creatures.figures import gear_scale
from rules.gear.charges import charges_in
from rules.gear.coins import purse_of
from rules.gear.drawing import Drawn
from rules.gear.item import made_for
from rules.gear.packing import Gear, Packing, slot_of, worn_items
from rules.gear.prices import price
from rules.parties.burdens import Burden, burden_of
from rules.parties.outfitting import is_misfit
from rules.parties.party import MemberId

LINES_PER_PAGE = 10

# A member, and its party before and after.
Change: TypeAlias = tuple[MemberId, Party, Party]


def counted(words: Words, item: Item, quantity: int | None = None) -> str:
    """An item's name with its number, as in `Torch ×5`."""
    name = words.label(item.label)
    if quantity is None:
        quantity = item.quantity
    if item.is_coin:
        return words("gear-coins", n=quantity, coin=name)
    if (charges := charges_in(item)) is not None and (
        item.key == "wand" or item.charges is not None
    ):
        name = words("gear-charges", item=name, n=charges)
    return name if quantity == 1 else words("gear-count", n=quantity, item=name)


def marks_of(words: Words, item: Item) -> str:
    """Whether it is the party's or was claimed, and whether it is unidentified."""
    return dotted(
        words("gear-partys") if item.loot else None,
        words("gear-claimed") if item.claim else None,
        words("gear-unidentified") if item.secret else None,
        words("gear-uses", n=item.uses) if item.uses else None,
    )


def item_line(words: Words, packing: Packing, item: Item) -> str:
    """One line of gear: its count, its weight with any contents, and its state."""
    lightened = (item.lightens or item.lightens_by) and packing.contents(item.line)
    return dotted(
        counted(words, item),
        words.pounds(packing.weight_of(item)),
        words("gear-worn") if item.worn else None,
        words("gear-pulled") if item.pulled else None,
        None if item.carried else words("gear-left"),
        words("gear-holding", weight=words.pounds(packing.held_by(item.line)))
        if lightened
        else None,
        marks_of(words, item),
    )


def place_of(words: Words, gear: Gear, container: Item | None) -> str | None:
    """Which container something went into, and whether that has been left behind."""
    if container is None:
        return None
    name = words.label(container.label)
    if sum(item.label == container.label for item in gear) > 1:
        name += f" `#{container.line}`"
    at_hand = any(item.line == container.line for item in Packing(gear).carried())
    return dotted(words("gear-inside", container=name), None if at_hand else words("gear-left"))


def removed_lines(words: Words, gear: Gear, drawn: Drawn) -> list[str]:
    """What went and how many, and whether it left contents behind."""
    containers = {item.inside for item in gear}
    return [
        dotted(
            counted(words, item, count),
            words("gear-spilled") if item.line in containers else None,
            marks_of(words, item),
        )
        for item, count in drawn
    ]


def arrived_lines(words: Words, arrived: Sequence[Item]) -> list[str]:
    """What came and how many, and whether it was put on."""
    return [
        dotted(
            counted(words, item), words("gear-worn") if item.worn else None, marks_of(words, item)
        )
        for item in arrived
    ]


def misfit_line(words: Words, owner: Character, items: Sequence[Item]) -> str | None:
    """Names the first that was made for another size. A beast only carries most of its load."""
    meant = (item for item in items if item.worn or not (owner.is_beast or item.loot))
    item = next((item for item in meant if is_misfit(item, owner)), None)
    if item is None:
        return None
    return words(
        "gear-misfit",
        item=words.label(item.label),
        made=words.name("size", made_for(item) or owner.size),
        name=plain(owner.name, 40),
        size=words.name("size", owner.size),
    )


def purse_line(words: Words, gear: Gear) -> str:
    """One total for each kind of a holder's own coins, wherever they are packed."""
    held = [(coin, count) for coin, count in purse_of(gear).items() if count]
    totals = (words("gear-coins", n=count, coin=words.name("item", coin)) for coin, count in held)
    return dotted(*totals) or words("gear-no-coins")


def purse_change(words: Words, before: Gear, after: Gear) -> str | None:
    """The coins before and after, unless they are the same."""
    was = purse_line(words, before)
    now = purse_line(words, after)
    return None if was == now else f"{was} → {now}"


def listed_lines(
    words: Words, packing: Packing, page: Page[tuple[Item, int]], catalogue: Catalogue
) -> list[str]:
    """Each with its number and any worth, set in by how deep it is packed."""
    lines = []
    for item, depth in page.entries:
        has_worth = not item.is_coin and price(item, catalogue) is not None
        worth = worth_text(words, [item], catalogue) if has_worth else None
        lines.append(
            f"`#{item.line}` {'› ' * depth}{dotted(item_line(words, packing, item), worth)}"
        )
    return lines


def _worth_line(words: Words, gear: Gear, catalogue: Catalogue) -> str:
    """Of all that is its own, coins too, and apart from that, of what it carries for the party."""
    own = [item for item in gear if not item.loot]
    hauled = [item for item in gear if item.loot]
    is_priced = any(price(item, catalogue) for item in own)
    return dotted(
        words("gear-worth", gold=worth_text(words, own, catalogue)) if is_priced else None,
        words("gear-worth-hauled", gold=worth_text(words, hauled, catalogue)) if hauled else None,
    )


def resizing_line(words: Words, character: Character) -> str | None:
    """Why its load is not the sum of its lines, while it is enlarged or reduced."""
    scale = gear_scale(character.creature())
    if scale == 1:
        return None
    return words("gear-resized", name=plain(character.name, 40), times=words.number(scale))


def gear_list_card(
    words: Words,
    party: Party,
    member: MemberId,
    house: HouseRules,
    page: Page[tuple[Item, int]],
    catalogue: Catalogue,
) -> Card:
    """One page of a character's gear, under its load."""
    character = party.members[member]
    burden = burden_of(party, member, house)
    title = words("gear-title", name=plain(character.name))
    card = Card(title, burden_line(words, burden), burden_tone(burden))
    card.note(
        resizing_line(words, character),
        limits_line(words, burden.report.capacity),
        *carriage_lines(words, party, member, burden),
        _worth_line(words, character.gear, catalogue),
    )
    lines = listed_lines(words, Packing(character.gear, house), page, catalogue)
    card.add(words("gear-lines", n=len(character.gear)), *lines or [words("gear-none")])
    card.footer = page.footer(words)
    return add_price_working(words, card, (item for item, _ in page.entries), catalogue)


def _is_as_before(words: Words, before: Burden, after: Burden) -> bool:
    """As far as the rounded figures show."""
    weighs_alike = words.pounds(before.report.weight) == words.pounds(after.report.weight)
    return weighs_alike and before.report.load == after.report.load


def _shift(words: Words, before: Burden, after: Burden) -> str:
    """What it bears, and apart from that, what it pulls."""
    weight = words.pounds(after.report.weight)
    now = load_and_speed(words, after)
    if _is_as_before(words, before, after):
        borne = words("gear-no-shift", weight=weight, now=now)
    else:
        was = words.name("load", before.report.load)
        borne = words(
            "gear-shift", before=words.pounds(before.report.weight), after=weight, was=was, now=now
        )
    if before.pulled == after.pulled:
        return borne
    pulled = f"{words.pounds(before.pulled or 0)} → {words.pounds(after.pulled or 0)}"
    return dotted(borne, words("party-pulling", weight=pulled))


def load_change(words: Words, party: Party, member: MemberId, before: Burden, after: Burden) -> str:
    """A member's name, and its load before and after."""
    name = member_name(party, member)
    return words("labelled", label=name, text=_shift(words, before, after))


def with_carriers(changes: Sequence[Change]) -> list[Change]:
    """Whoever carries a rider feels the change too."""
    every = {member: (member, old, new) for member, old, new in changes}
    for member, old, new in changes:
        bearer = new.bearer_of(member)
        every.setdefault(bearer, (bearer, old, new))
    return list(every.values())


def _displaced(words: Words, before: Gear, after: Gear) -> str | None:
    """What came off because something else took its slot."""
    was_worn = {item.line: item for item in worn_items(before)}
    now_worn = {item.line: item for item in worn_items(after)}
    put_on = [item for line, item in now_worn.items() if line not in was_worn]
    still_owned = {item.line for item in after} - now_worn.keys()
    taken_off = [item for line, item in was_worn.items() if line in still_owned]
    filled = set(map(slot_of, put_on)) - {None}
    names = [words.label(item.label) for item in taken_off if slot_of(item) in filled]
    return words("gear-displaced", items=words.bare_list(names)) if names else None


def member_lines(words: Words, change: Change, house: HouseRules) -> list[str]:
    """One member's load before and after, and then whatever else of theirs has changed."""
    member, old, new = change
    was = old.members[member]
    now = new.members[member]
    before = burden_of(old, member, house)
    after = burden_of(new, member, house)
    figures = changed_figures(words, (was, before), (now, after))
    newly_grounded = now.derived.is_grounded_by_barding and not was.derived.is_grounded_by_barding
    lines = [
        load_change(words, new, member, before, after),
        dotted(*(text for figure, text in figures.items() if figure != Target.SPEED)),
        resizing_line(words, now),
        words("sheet-grounded") if newly_grounded else None,
        pulling_line(words, new, member, after) if after.stuck else None,
        _displaced(words, was.gear, now.gear),
    ]
    return list(filter(None, lines))


def _felt_lines(words: Words, change: Change, house: HouseRules) -> list[str]:
    """`member_lines`, unless they would only say that all is as it was."""
    member, old, new = change
    lines = member_lines(words, change, house)
    before = burden_of(old, member, house)
    after = burden_of(new, member, house)
    moves_alike = before.speed == after.speed and before.pulled == after.pulled
    is_idle = len(lines) == 1 and moves_alike and _is_as_before(words, before, after)
    return [] if is_idle else lines


def changed_loads(words: Words, old: Party, new: Party, house: HouseRules) -> list[str]:
    """The lines of all whose gear has changed, and who feel it."""
    changed = [key for key, sheet in new.members.items() if sheet.gear != old.members[key].gear]
    felt = with_carriers([(member, old, new) for member in changed])
    return [line for change in felt for line in _felt_lines(words, change, house)]


def _add_limits(words: Words, card: Card, change: Change, house: HouseRules) -> None:
    """They wait behind *Details*, unless they are among what has changed."""
    member, old, new = change
    after = burden_of(new, member, house)
    name = member_name(new, member)
    limits = limits_line(words, after.report.capacity)
    carriage = carriage_lines(words, new, member, after)
    if burden_of(old, member, house).report.capacity == after.report.capacity:
        card.add_details(name, limits, *carriage)
    else:
        card.add_working(name, limits, *capacity_lines(words, after.report, house), *carriage)


def _may_change_pace(change: Change, house: HouseRules) -> bool:
    """Most changes spare the party's whole pace from being worked out twice."""
    member, old, new = change
    same_speed = burden_of(old, member, house).speed == burden_of(new, member, house).speed
    return not same_speed or new.members[member].has_brief_effects


def change_card(
    words: Words,
    title: str,
    changes: Sequence[Change],
    house: HouseRules,
    details: Sequence[str] = (),
    answer: str | None = None,
) -> Card:
    """The loads before and after a change of gear. With no `answer`, the first load is that."""
    felt = with_carriers(changes)
    if answer is None:
        answer, *notes = member_lines(words, felt[0], house)
    else:
        notes = _felt_lines(words, felt[0], house)
    notes += (line for change in felt[1:] for line in _felt_lines(words, change, house))
    member, _, party = felt[0]
    card = Card(title, answer, burden_tone(burden_of(party, member, house)), notes)
    card.add_list(words("gear-changed"), *details)
    party_lines: list[str | None] = []
    for change in felt:
        _, old, new = change
        _add_limits(words, card, change, house)
        party_lines += seating_changes(words, old, new)
        if _may_change_pace(change, house):
            party_lines.append(pace_change(words, old, new, house))
    return card.note(*dict.fromkeys(party_lines))
