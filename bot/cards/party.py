"""A party: its pace, its loads and its years."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.cards.character import burden_line, carriage_lines, carrier_name, pulling_line, seat_text
from bot.cards.errors import explain
from bot.cards.gear import counted
from bot.cards.load import armor_name, limits_line
from bot.cards.march import condition_line, shown_status
from bot.cards.moves import add_page_of_moves, move_end
from bot.cards.names import member_name, member_names
from bot.cards.vitals import score_line
from bot.locales.words import Words, plain
from bot.ui.card import Card, Tone, dotted
from bot.ui.paging import Page
from rules import Character, Load, Party, Status
from rules.balancing.transfers import Balance, Transfer
from rules.gear.packing import carried_vehicles
from rules.parties.burdens import PartyPace
from rules.parties.party import MemberId

MOVES_PER_PAGE = 5
PARTIES_PER_PAGE = 10


class PartyHeading(NamedTuple):
    """What a party is called, who runs it if anyone, and where it plays."""

    name: str
    gms: Sequence[int]
    channel_id: int


def pace_answer(words: Words, party: Party, pace: PartyPace, *, naming: bool = True) -> str:
    """The miles a day and, if `naming` and there is company, who sets them or stops it."""
    rate = (
        words("per-day", miles=words.miles(pace.miles_per_day))
        if pace.speed
        else words("party-halted")
    )
    if not naming or len(party.members) == 1:
        return f"**{rate}**"
    setters = member_names(words, party, pace.setters)
    if not pace.speed:
        return dotted(f"**{rate}**", words("party-stoppers", names=setters))
    if len(pace.setters) == len(party.walkers) > 1:
        return dotted(f"**{rate}**", words("party-level-pace"))
    return dotted(f"**{rate}**", words("party-setters", names=setters, n=len(pace.setters)))


def mentions(words: Words, user_ids: Iterable[int]) -> str:
    return words.bare_list(f"<@{user_id}>" for user_id in user_ids)


def gm_line(words: Words, gms: Sequence[int]) -> str:
    return words("party-gm", user=mentions(words, gms)) if gms else words("party-no-gm")


def closed_party_card(words: Words, heading: PartyHeading, answer: str) -> Card:
    """For a party with no members, or a caller who has none in it."""
    return Card(plain(heading.name), answer).note(
        gm_line(words, heading.gms), words("party-how-to-join")
    )


def lines_per_page(words: Words) -> int:
    """Of members on foot, each with its riders. With metric figures a line takes two."""
    return 6 if words.metric else 10


def _bold_name(party: Party, member: MemberId) -> str:
    return f"**{member_name(party, member)}**"


def _wear(words: Words, party: Party, pace: PartyPace, member: MemberId) -> str | None:
    condition = party.condition_of(member)
    status = shown_status(party.members[member], pace.burdens[member].status)
    is_unwell = condition.damage or status != Status.FRESH
    return condition_line(words, condition, status) if is_unwell else None


def _figures(words: Words, party: Party, pace: PartyPace, member: MemberId) -> str:
    burden = pace.burdens[member]
    lead = party.hitched.get(member)
    if member in party.seats:
        going = seat_text(words, party, member)
    else:
        going = words.feet(burden.speed) if burden.speed else f"**{words('party-halted')}**"
    return dotted(
        words.name("load", burden.report.load),
        going,
        words.pounds(burden.report.weight),
        words("party-pulling", weight=words.pounds(burden.pulled)) if burden.pulled else None,
        words("party-in-team", name=member_name(party, lead)) if lead else None,
    )


def _borne_by(party: Party, walker: MemberId) -> list[MemberId]:
    return [member for member in party.seats if party.bearer_of(member) == walker]


def _walker_line(words: Words, party: Party, pace: PartyPace, walker: MemberId) -> str:
    """With all whom it bears. Their own loads are behind *Details*, but their wounds show."""
    label = _bold_name(party, walker)
    riders = _borne_by(party, walker)
    if riders:
        names = words.bare_list(_bold_name(party, rider) for rider in riders)
        if carried_vehicles(party.members[walker].gear):
            vehicle = carrier_name(words, party, party.riders_of(walker)[0])
            label = words("party-riders-in", riders=names, vehicle=vehicle, puller=label)
        else:
            label = words("party-riders-on", riders=names, mount=label)
    wounds = []
    for member in (walker, *riders):
        wear = _wear(words, party, pace, member)
        if wear and riders:
            wear = words("labelled", label=member_name(party, member), text=wear)
        wounds.append(wear)
    text = dotted(_figures(words, party, pace, walker), *wounds)
    return words("labelled", label=label, text=text)


def _pace_tone(pace: PartyPace) -> Tone:
    if not pace.speed:
        return Tone.DIRE
    laden = any(pace.burdens[member].report.load != Load.LIGHT for member in pace.setters)
    return Tone.WARNING if laden else Tone.GOOD


def party_card(
    words: Words,
    heading: PartyHeading,
    party: Party,
    pace: PartyPace,
    page: Page[MemberId],
    *,
    may_balance: bool,
) -> Card:
    """The pace, and one page of members with their loads."""
    answer = pace_answer(words, party, pace)
    card = Card(plain(heading.name), answer, _pace_tone(pace), footer=page.footer(words))
    card.note(dotted(gm_line(words, heading.gms), words("speed", speed=words.feet(pace.speed))))
    card.note(words("party-try-balance") if may_balance else None)
    if fallen := party.halt_for_the_fallen(pace.setters):
        card.note(explain(words, fallen))
    for member in pace.setters:
        if pace.burdens[member].stuck:
            card.note(pulling_line(words, party, member, pace.burdens[member]))
    lines = [_walker_line(words, party, pace, walker) for walker in page.entries]
    card.add_list(words("lifespans-members"), *lines)
    shown = [member for member in party.members if party.bearer_of(member) in page.entries]
    rider_lines = (
        words(
            "labelled",
            label=_bold_name(party, rider),
            text=dotted(_figures(words, party, pace, rider), _wear(words, party, pace, rider)),
        )
        for rider in shown
        if rider in party.seats
    )
    card.add_details(words("party-riders"), *rider_lines)
    for member in shown:
        burden = pace.burdens[member]
        card.add_details(
            plain(party.name_of(member)),
            dotted(burden_line(words, burden), armor_name(words, burden.report.creature.armor)),
            limits_line(words, burden.report.capacity),
            *carriage_lines(words, party, member, burden),
        )
    return card.add_rulings(words, pace.rulings)


def _move_line(words: Words, party: Party, move: Transfer) -> str:
    return words(
        "balance-move-emptied" if move.emptied else "balance-move",
        giver=move_end(words, party, move.giver),
        receiver=move_end(words, party, move.receiver, move.into),
        item=counted(words, move.item, move.quantity),
        weight=words.pounds(move.pounds),
    )


def add_moves(words: Words, card: Card, party: Party, page: Page[Transfer]) -> Card:
    """List one page of a balance's moves on the card."""
    lines = [_move_line(words, party, move) for move in page.entries]
    return add_page_of_moves(words, card, words("balance-moves"), page, lines)


def moves_answer(
    words: Words, party: Party, moves: Sequence[Transfer], before: PartyPace, after: PartyPace
) -> str:
    """What a balance moves, and the pace that it gains."""
    places = {move_end(words, party, move.receiver, move.into) for move in moves}
    receivers = member_names(words, party, dict.fromkeys(move.receiver for move in moves))
    return words(
        "balance-answer",
        weight=words.pounds(sum(move.pounds for move in moves)),
        receivers=places.pop() if len(places) == 1 else receivers,
        after=words.miles(after.miles_per_day),
        before=words.miles(before.miles_per_day),
    )


def balance_card(words: Words, party: Party, balance: Balance) -> Card:
    """The verdict of a balance and what limits it, without its moves."""
    before = balance.before
    if balance.transfers:
        answer = moves_answer(words, party, balance.transfers, before, balance.after)
    else:
        key = "balance-nothing" if balance.certain else "balance-none-found"
        answer = words(key, miles=words.miles(before.miles_per_day))
    card = Card(words("balance-title"), answer, Tone.GOOD if balance.transfers else Tone.NEUTRAL)
    if balance.transfers:
        setters = member_names(words, party, before.setters)
        card.add_details(
            words("working"), words("balance-now", names=setters, n=len(before.setters))
        )
    if balance.certain or balance.limit != "capacity":
        names = member_names(words, party, balance.limited)
        card.note(words(f"balance-limit-{balance.limit}", names=names))
    return card.note(None if balance.certain else words("balance-uncertain"))


def _age_line(words: Words, old: Character, new: Character) -> str:
    if old.age is None or new.age is None:
        return words("aging-no-age")
    category = words.name("category", new.age_category) if new.age_category else None
    return dotted(f"{old.age} → {words('years-old', n=new.age)}", category)


def aging_card(words: Words, years: int, before: Party, after: Party) -> Card:
    """Each member's new age, and any scores that it changed."""
    lines = []
    changed = []
    for member, old in before.members.items():
        new = after.members[member]
        name = member_name(after, member)
        text = words("aging-dead") if before.is_dead(member) else _age_line(words, old, new)
        lines.append(words("labelled", label=name, text=text))
        if new.scores != old.scores:
            changed.append(member)
    answer = words("aging-unchanged")
    if changed:
        answer = words("aging-changed", names=member_names(words, after, changed))
    card = Card(words("aging-title", years=years), answer)
    card.add_list(words("lifespans-members"), *lines)
    for member in changed:
        scores = score_line(words, after.members[member].scores)
        card.add_working(member_name(after, member), scores)
    return card


def _has_reached(lifespan: int, member: Character) -> bool:
    return (member.age or 0) >= lifespan


def _lifespan_line(words: Words, member: Character, lifespan: int | None) -> str:
    if lifespan is None:
        return words("lifespans-unknown")
    return dotted(
        words("lifespans-line", years=lifespan),
        None if member.age is None else words("lifespans-now", age=member.age),
        words("lifespans-reached") if _has_reached(lifespan, member) else None,
    )


def lifespans_card(words: Words, party: Party, lifespans: Mapping[MemberId, int]) -> Card:
    """The secret maximum ages, and who has reached theirs."""
    ended = [
        member for member, years in lifespans.items() if _has_reached(years, party.members[member])
    ]
    answer = words("lifespans-none-ended")
    if ended:
        answer = words("lifespans-ended", names=member_names(words, party, ended), n=len(ended))
    card = Card(words("lifespans-title"), answer, Tone.DIRE if ended else Tone.NEUTRAL)
    lines = []
    for member, sheet in party.members.items():
        death = words("status-dead") if party.is_dead(member) else None
        text = dotted(_lifespan_line(words, sheet, lifespans.get(member)), death)
        lines.append(words("labelled", label=member_name(party, member), text=text))
    card.add_list(words("lifespans-members"), *lines)
    return card.add_working(words("assumptions"), words("lifespan-note"))


def _party_line(heading: PartyHeading) -> str:
    gm = f"<@{heading.gms[0]}>" if heading.gms else None
    return dotted(f"**{plain(heading.name, 40)}**", f"<#{heading.channel_id}>", gm)


def party_list_card(words: Words, count: int, page: Page[PartyHeading], *, runs_any: bool) -> Card:
    """One page of a server's parties, each with its channel and its GM."""
    card = Card(words("parties-title"), words("parties-count", n=count), footer=page.footer(words))
    return card.note(*map(_party_line, page.entries), words("parties-how") if runs_any else None)
