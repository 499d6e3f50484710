"""Purchases and sales."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.cards.gear import counted
from bot.cards.names import some_names
from bot.cards.prices import money, price_working
from bot.locales.words import Words
from bot.ui.card import Card, dotted
from rules import Item
from rules.gear.services import MOST_FOR_A_SPELL, SERVICES, Service
from rules.gear.trade import Lot

_DEAREST = 6


def lot_lines(words: Words, lots: Iterable[Lot], *, with_shares: bool = False) -> list[str]:
    """Each with its count, what it comes to, and for a sale, what share of its worth that is."""
    lines = []
    for item, pieces, coppers, share in lots:
        sum_text = None if coppers is None else money(words, coppers)
        share_text = f"{words.number(share * 100)}%" if with_shares and share else None
        lines.append(dotted(counted(words, item, pieces), sum_text, share_text))
    return lines


def dearest_lots(words: Words, lots: Sequence[Lot]) -> tuple[str, ...]:
    """A few, with what they come to. Not escaped."""
    sums = Counter[str]()
    for item, _, coppers, _ in lots:
        sums[item.name or words.typed_name("item", str(item.key))] += coppers or 0
    texts = [
        f"{name} {money(words, coppers)}" if coppers else name
        for name, coppers in sums.most_common(_DEAREST)
    ]
    return (*texts, "…") if len(sums) > _DEAREST else tuple(texts)


def unsold_line(words: Words, unsold: Sequence[Item]) -> str | None:
    """What a sale of everything has passed over."""
    if not unsold:
        return None
    return words(
        "sale-unsold", items=some_names(words, (words.label(item.label) for item in unsold))
    )


def service_name(words: Words, service: Service) -> str:
    """All but its heads. Not escaped."""
    name = words.typed_name("service", service.key)
    if service.making:
        return words("service-cast", spell=words.typed_name("spell", str(service.making.spell)))
    row = SERVICES[service.key]
    if len(row.cost) > 1:
        name = words(
            "service-graded", name=name, grade=words.typed_name("service-word", service.grade)
        )
    if row.per is None:
        return name
    extent = (
        words.miles(service.extent)
        if row.per == "mile"
        else words("service-days", n=int(service.extent))
    )
    return words("labelled", label=name, text=extent)


def add_service_working(words: Words, card: Card, services: Sequence[Service]) -> Card:
    """How a spell's fee is made up, and what the book says of it."""
    fees = {service_name(words, service): service.price for service in services if service.making}
    for name, fee in fees.items():
        card.note(f"⚠ {words(f'error-breach-{fee.breach}', item=name)}" if fee.breach else None)
    if any(service.making and service.making.spell == "restoration" for service in services):
        card.note(words("service-restoration"))
    if any(fee.gold > MOST_FOR_A_SPELL for fee in fees.values()):
        card.note(words("service-rare"))
    workings = (price_working(words, name, fee) for name, fee in fees.items())
    return card.add_details(words("price-working"), *workings)
