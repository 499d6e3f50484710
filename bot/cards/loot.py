"""The pile of loot, and what the party can take of it."""

from collections.abc import Sequence

from bot.cards.drag import drag_hint
from bot.cards.gear import counted, marks_of, member_lines
from bot.cards.moves import add_page_of_moves, move_end
from bot.cards.prices import add_price_working, gold_text, worth_text
from bot.locales.words import Words
from bot.ui.card import Card, Tone, dotted
from bot.ui.paging import Page
from rules import Catalogue, HouseRules, Item, Load, Party, party_pace
from rules.balancing.hauling import Haul, Share
from rules.gear.packing import Packing
from rules.gear.prices import has_full_price, price
from rules.parties.burdens import burden_of
from rules.parties.party import MemberId
from rules.parties.spoils import Spoils

LINES_PER_PAGE = 7
SHARES_PER_PAGE = 20
_ITEMS_PER_LINE = 3


def amount_of(words: Words, items: Sequence[Item], house: HouseRules, catalogue: Catalogue) -> str:
    """The worth and the weight of some loot."""
    weight = Packing(items, house).held_by(None)
    return dotted(worth_text(words, items, catalogue), words.pounds(weight))


def loot_lines(
    words: Words, items: Sequence[Item], house: HouseRules, catalogue: Catalogue
) -> list[str]:
    """Each with its count, its worth and its weight. The count of gold pieces is their worth."""
    lines = []
    for item in items:
        amount = amount_of(words, [item], house, catalogue)
        if item.key == "gp":
            amount = words.pounds(Packing([item], house).held_by(None))
        if item.secret and item.worth is None:
            amount = words.pounds(item.weight * item.quantity)
        lines.append(dotted(counted(words, item), amount, marks_of(words, item)))
    return lines


def slowed_members(old: Party, new: Party, house: HouseRules) -> list[MemberId]:
    before = party_pace(old, house).burdens
    after = party_pace(new, house).burdens
    return [member for member in after if after[member].speed < before[member].speed]


def other_load_lines(words: Words, old: Party, new: Party, house: HouseRules) -> list[str]:
    """Of those whom a move of loot slows, and then of others that it puts under another load."""

    def load(party: Party, member: MemberId) -> Load:
        return burden_of(party, member, house).report.load

    others = (member for member in new.members if load(new, member) != load(old, member))
    members = dict.fromkeys([*slowed_members(old, new, house), *others])
    return [line for member in members for line in member_lines(words, (member, old, new), house)]


def _pace_line(words: Words, haul: Haul, text: str) -> str:
    return words(
        "labelled", label=words("per-day", miles=words.miles(haul.miles_per_day)), text=text
    )


def _gold(words: Words, haul: Haul, catalogue: Catalogue) -> str:
    gold = gold_text(words, haul.worth)
    if not all(has_full_price(share.item, catalogue) for share in haul.shares):
        return words("price-at-least" if haul.left else "loot-all-at-least", gold=gold)
    return gold if haul.left else words("loot-all", worth=gold)


def _caveats(words: Words, card: Card, found: Sequence[Haul], catalogue: Catalogue) -> None:
    if not all(haul.certain for haul in found):
        card.note(words("haul-uncertain"))
    if found and any(price(item, catalogue) is None for item in found[0].left):
        card.note(words("haul-unpriced"))
    if found and any(item.pulled for item in found[0].left):
        card.note(words("haul-vehicles"))


def pile_card(
    words: Words,
    spoils: Spoils,
    page: Page[Item],
    found: Sequence[Haul],
    house: HouseRules,
    catalogue: Catalogue,
) -> Card:
    """What the loot comes to, how much of the pile can go at each pace, and one page of it all."""
    loot = spoils.gear
    answer = f"**{amount_of(words, loot, house, catalogue)}**" if loot else words("loot-empty")
    card = Card(words("loot-title"), answer, footer=page.footer(words))
    _caveats(words, card, found, catalogue)
    paces = [_pace_line(words, haul, _gold(words, haul, catalogue)) for haul in found]
    card.add(words("loot-can-take"), *paces)
    on_pile = []
    hauled = []
    for item, line in zip(
        page.entries, loot_lines(words, page.entries, house, catalogue), strict=True
    ):
        if item.line in spoils.hauled:
            hauled.append(
                dotted(line, move_end(words, spoils.party, spoils.hauled[item.line].carrier))
            )
        else:
            on_pile.append(line)
    card.add(words("loot-pile"), *on_pile).add(words("loot-carried"), *hauled)
    return add_price_working(words, card, page.entries, catalogue)


def _load_lines(words: Words, place: str, items: Sequence[str]) -> list[str]:
    """Short lines, which let a long list be cut."""
    starts = range(0, len(items), _ITEMS_PER_LINE)
    first, *rest = (words.bare_list(items[start : start + _ITEMS_PER_LINE]) for start in starts)
    return [words("labelled", label=f"**{place}**", text=first), *(f"↳ {line}" for line in rest)]


def add_shares(words: Words, card: Card, party: Party, page: Page[Share]) -> Card:
    """List who carries what, on each back, bag or cart."""
    loads: dict[str, list[str]] = {}
    for share in page.entries:
        place = move_end(words, party, share.member, share.into)
        loads.setdefault(place, []).append(counted(words, share.item, share.quantity))
    lines = []
    for place, items in loads.items():
        lines += _load_lines(words, place, items)
    return add_page_of_moves(words, card, words("haul-carried"), page, lines)


def haul_card(
    words: Words,
    party: Party,
    found: Sequence[Haul],
    page: Page[Share],
    house: HouseRules,
    catalogue: Catalogue,
) -> Card:
    """The first haul, what it leaves, and what the slower ones would gain."""
    haul, *slower_hauls = found
    pace = words("per-day", miles=words.miles(haul.miles_per_day))
    key = "haul-answer" if haul.shares else "haul-nothing"
    tone = Tone.WARNING if haul.left else Tone.GOOD
    card = Card(
        words("haul-title"), words(key, worth=_gold(words, haul, catalogue), pace=pace), tone
    )
    for slower in slower_hauls:
        gain = gold_text(words, slower.worth - haul.worth)
        card.note(_pace_line(words, slower, words("haul-gain", worth=gain)))
    _caveats(words, card, [haul], catalogue)
    if staying := [item for item in haul.left if not item.pulled]:
        heaviest = max(staying, key=lambda item: item.weight)
        card.note(drag_hint(words, party, house, words.label(heaviest.label), heaviest.weight))
    add_shares(words, card, party, page)
    card.add_list(
        words("haul-left", amount=amount_of(words, haul.left, house, catalogue)),
        *(counted(words, item) for item in haul.left),
    )
    return card.add_details(words("assumptions"), words("haul-assumptions"))
