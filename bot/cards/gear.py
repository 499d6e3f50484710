"""A character's gear, and changes to it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

from bot.cards.character import burden_line, burden_tone, carriage_lines, load_and_speed
from bot.cards.figures import changed_figures
from bot.cards.load import capacity_lines, limits_line
from bot.locales.words import Words, plain
from bot.ui.card import Card, dotted
from bot.ui.paging import Page
from rules import HouseRules, Item, Party, Target, party_pace
from rules.gear.drawing import Drawn
from rules.gear.item import COINS
from rules.gear.packing import Gear, Packing, slot_of, worn_items
from rules.parties.burdens import Burden, burden_of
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
    return name if quantity == 1 else words("gear-count", n=quantity, item=name)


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
            counted(words, item, count), words("gear-spilled") if item.line in containers else None
        )
        for item, count in drawn
    ]


def purse_line(words: Words, gear: Gear) -> str:
    """One total for each kind of coin, wherever they are packed."""
    totals = []
    for coin in COINS:
        if lines := [item for item in gear if item.key == coin]:
            totals.append(counted(words, lines[0], sum(item.quantity for item in lines)))
    return dotted(*totals) or words("gear-no-coins")


def gear_list_card(
    words: Words, party: Party, member: MemberId, house: HouseRules, page: Page[tuple[Item, int]]
) -> Card:
    """One page of a character's gear, under its load."""
    character = party.members[member]
    burden = burden_of(party, member, house)
    title = words("gear-title", name=plain(character.name))
    card = Card(title, burden_line(words, burden), burden_tone(burden))
    card.note(
        limits_line(words, burden.report.capacity), *carriage_lines(words, party, member, burden)
    )
    packing = Packing(character.gear, house)
    lines = [
        f"`#{item.line}` {'› ' * depth}{item_line(words, packing, item)}"
        for item, depth in page.entries
    ]
    card.add(words("gear-lines", n=len(character.gear)), *lines or [words("gear-none")])
    card.footer = page.footer(words)
    return card


def _pounds_moved(burden: Burden) -> Fraction:
    return burden.report.weight + (burden.pulled or 0)


def _shift(words: Words, before: Burden, after: Burden) -> str:
    return words(
        "gear-shift",
        before=words.pounds(_pounds_moved(before)),
        after=words.pounds(_pounds_moved(after)),
        was=words.name("load", before.report.load),
        now=load_and_speed(words, after),
    )


def _with_carriers(changes: Sequence[Change]) -> list[Change]:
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
    taken_off = [item for line, item in was_worn.items() if line not in now_worn]
    filled = set(map(slot_of, put_on)) - {None}
    names = [words.label(item.label) for item in taken_off if slot_of(item) in filled]
    return words("gear-displaced", items=words("list-separator").join(names)) if names else None


def _pace_change(words: Words, old: Party, new: Party, house: HouseRules) -> str | None:
    was = party_pace(old, house).miles_per_day
    now = party_pace(new, house).miles_per_day
    if was == now:
        return None
    return words("gear-pace", before=words.miles(was), after=words.miles(now))


def change_card(
    words: Words,
    title: str,
    changes: Sequence[Change],
    house: HouseRules,
    details: Sequence[str] = (),
) -> Card:
    """The loads before and after a change of gear. The first of `changes` gives the answer."""
    card = Card(title, "")
    card.add_list(words("gear-changed"), *details)
    pace_may_differ = False
    for member, old, new in _with_carriers(changes):
        name = plain(new.name_of(member), 40)
        before = burden_of(old, member, house)
        after = burden_of(new, member, house)
        line = words("labelled", label=name, text=_shift(words, before, after))
        if card.answer:
            card.note(line)
        else:
            card.answer = line
            card.tone = burden_tone(after)
        figures = changed_figures(
            words, (old.members[member], before), (new.members[member], after)
        )
        card.note(dotted(*(text for target, text in figures.items() if target != Target.SPEED)))
        card.note(_displaced(words, old.members[member].gear, new.members[member].gear))
        pace_may_differ |= before.speed != after.speed
        rerated = before.report.capacity != after.report.capacity
        card.add_working(
            name,
            limits_line(words, after.report.capacity),
            *(capacity_lines(words, after.report, house) if rerated else ()),
            *carriage_lines(words, new, member, after),
        )
    _, old, new = changes[0]
    if pace_may_differ and len(new.members) > 1:
        card.note(_pace_change(words, old, new, house))
    return card
