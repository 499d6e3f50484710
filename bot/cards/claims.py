"""What members have claimed of the party's loot."""

from collections.abc import Iterable, Mapping

from bot.cards.names import member_name
from bot.cards.prices import money
from bot.locales.words import Words, plain
from bot.ui.card import Card, dotted
from rules import Party
from rules.parties.claims import Claim
from rules.parties.party import MemberId

_THINGS_NAMED = 5


def sums_line(words: Words, party: Party, coppers: Mapping[MemberId, int]) -> str:
    sums = (
        f"{member_name(party, member)} {money(words, amount)}" for member, amount in coppers.items()
    )
    return dotted(*sums)


def claims_line(
    words: Words,
    party: Party,
    claims: Mapping[MemberId, int],
    owing_key: str = "loot-claims",
    owed_key: str = "loot-owed",
) -> str | None:
    """What some members have claimed, and what the party owes to others."""
    owing = {member: coppers for member, coppers in claims.items() if coppers >= 0}
    owed = {member: -coppers for member, coppers in claims.items() if coppers < 0}
    line = dotted(
        words(owing_key, sums=sums_line(words, party, owing)) if owing else None,
        words(owed_key, sums=sums_line(words, party, owed)) if owed else None,
    )
    return line or None


def unvalued_line(words: Words, party: Party, claims: Iterable[Claim]) -> str | None:
    """A warning that some claims lack what is still unidentified."""
    names = [member_name(party, claim.member) for claim in claims if claim.unvalued]
    return words("claims-incomplete", names=words.join(names)) if names else None


def _unvalued_things(words: Words, claim: Claim) -> str:
    things = [
        words("gear-count", item=plain(name, 40), n=pieces) if pieces > 1 else plain(name, 40)
        for name, pieces in claim.unvalued_pieces().items()
    ]
    more = ["…"] if things[_THINGS_NAMED:] else []
    return words("claims-unvalued", items=words.join([*things[:_THINGS_NAMED], *more]))


def _named_claim_text(words: Words, name: str, claim: Claim) -> str:
    if claim.unvalued and not claim.coppers:
        return words("labelled", label=plain(name, 40), text=_unvalued_things(words, claim))
    key = "claims-owed" if claim.coppers < 0 else "claims-owing"
    return dotted(
        words(key, name=plain(name, 40), gold=money(words, abs(claim.coppers))),
        _unvalued_things(words, claim) if claim.unvalued else None,
    )


def claim_text(words: Words, party: Party, claim: Claim) -> str:
    """One member's sum, and what is yet to be added to it."""
    return _named_claim_text(words, party.name_of(claim.member), claim)


def claims_card(
    words: Words, party: Party, claims: Iterable[Claim], departed: Mapping[MemberId, str]
) -> Card:
    """Those that are not yet evened out. `departed` names those who have left and still exist."""
    standing = [claim for claim in claims if claim.coppers or claim.unvalued]
    here = [claim_text(words, party, claim) for claim in standing if claim.member in party.members]
    away = [
        _named_claim_text(words, departed[claim.member], claim)
        for claim in standing
        if claim.member in departed
    ]
    answer = "claims-open" if here else "claims-only-away" if away else "claims-none"
    card = Card(words("claims-title"), words(answer))
    card.add_list(words("lifespans-members"), *here)
    return card.add_list(words("claims-away"), *away)
