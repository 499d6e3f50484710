"""The wilderness in words: weather, supplies, and what happens on the road."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction

from bot.cards.names import member_name
from bot.cards.times import hour_text
from bot.locales.words import Words, plain, signed
from bot.ui.card import Card, Tone, dotted
from rules import Character, Climate, Event, Party, Ruling, Season, Sky, Supplies, Weather, Wilds
from rules.core.rulings import applying
from rules.core.units import HOURS_PER_DAY
from rules.gear.kits import is_kit
from rules.overland.wilderness.exposure import COLD
from rules.overland.wilderness.supplies import GALLONS_PER_SKIN, SUPPLY_KEYS, VERY_HOT, count_of
from rules.parties.clock import Clock
from rules.parties.party import MemberId

NAVIGATION_EVENTS = {"strayed", "noticed", "found"}
_EVERY_SUPPLY = tuple(SUPPLY_KEYS)
_SUMMERY = 80


def _is_mild(weather: Weather) -> bool:
    """The book's heat wave or cold snap only moves the day by 10 °F, whatever the season."""
    if weather.sky == Sky.HEAT_WAVE:
        return weather.temperature < _SUMMERY
    return weather.sky == Sky.COLD_SNAP and weather.temperature >= COLD


def weather_line(
    words: Words, weather: Weather, temperature: int | None = None, hours_gone: int = 0
) -> str:
    """Its sky and its temperature, and for how much longer it slows or halts travel."""
    days, hours = divmod(max(weather.hours - hours_gone, 0), HOURS_PER_DAY)
    time = words.duration(hours, days)
    effect = None
    if 0 < weather.hours <= hours_gone:
        effect = words("weather-passed")
    elif weather.pace_share < 1:
        effect = words("weather-slows" if weather.pace_share else "weather-halts", time=time)
    elif weather.minutes:
        effect = words("weather-hail", minutes=words("minutes", n=weather.minutes), time=time)
    elif weather.hours:
        effect = time
    elif _is_mild(weather):
        effect = words("weather-mild")
    degrees = words.temperature(weather.temperature if temperature is None else temperature)
    return dotted(words.name("sky", weather.sky), degrees, effect)


def weather_card(
    words: Words, climate: Climate, season: Season | None, days: Sequence[Weather]
) -> Card:
    """The reply to `/weather`. A `season` is given only where it matters."""
    title = dotted(
        words("weather-title"),
        words.name("climate", climate),
        season and words.name("season", season),
    )
    lines = [weather_line(words, weather) for weather in days]
    card = Card(title, f"**{lines[0]}**", Tone.NEUTRAL if days[0].pace_share == 1 else Tone.WARNING)
    card.add_list(
        words("weather-later"), *(f"{day}. {line}" for day, line in enumerate(lines[1:], 2))
    )
    temperatures = [weather.temperature for weather in days]
    card.add_working(
        words("weather-dangers"),
        words("weather-heat") if max(temperatures) > VERY_HOT else None,
        words("weather-cold") if min(temperatures) < COLD else None,
    )
    return card.add_rulings(words, [Ruling.WEATHER_PACE])


def supplies_line(
    words: Words,
    supplies: Supplies,
    kinds: Collection[str] = _EVERY_SUPPLY,
    *,
    has_weather: bool = False,
) -> str:
    """As in `Food 21 days · water 7 · feed 25`, for those of some `kinds` that are needed.

    The days of water say what weather they suppose, where there is any.
    """
    days = supplies.days
    keys = {kind: f"supply-{kind}.days" for kind in _EVERY_SUPPLY if kind in days and kind in kinds}
    if days.get("water") and "water" in keys and (has_weather or supplies.very_hot):
        keys["water"] = "supply-water.in-heat" if supplies.very_hot else "supply-water.if-mild"
    parts = [words(key, n=days[kind]) for kind, key in keys.items()]
    return dotted(*parts) or words("supplies-unneeded")


def supply_amount(words: Words, kind: str, amount: Fraction | int) -> str:
    """So much of one supply. Text chooses no plural form, so 1 goes as a number."""
    return words(f"supply-{kind}", n=1 if amount == 1 else words.number(amount))


def amounts_line(words: Words, amounts: Mapping[str, Fraction | int]) -> str:
    """So many rations, gallons and feeds, leaving out those of which there are none."""
    return dotted(
        *(supply_amount(words, kind, amounts[kind]) for kind in _EVERY_SUPPLY if kind in amounts)
    )


def _carried_line(words: Words, character: Character) -> str:
    held = {
        kind: count for kind, keys in SUPPLY_KEYS.items() if (count := count_of(character, keys))
    }
    skins = count_of(character, {"waterskin"})
    in_skins = words("supply-skins", n=skins, gallons=words.number(skins * GALLONS_PER_SKIN))
    return dotted(amounts_line(words, held), in_skins if skins else None)


def supplies_card(words: Words, name: str, party: Party, supplies: Supplies) -> Card:
    """How long the party's supplies would last, and who carries them."""
    card = Card(
        dotted(words("supplies-title"), plain(name)), f"**{supplies_line(words, supplies)}**"
    )
    lines = [
        words("labelled", label=member_name(party, member), text=text)
        for member, character in party.members.items()
        if (text := _carried_line(words, character))
    ]
    if any(is_kit(item) for character in party.members.values() for item in character.gear):
        card.note(words("supplies-in-kits"))
    if supplies.days.get("water") and not supplies.very_hot:
        card.note(words("supplies-in-heat"))
    if 0 in {supplies.days.get("water"), supplies.days.get("feed")}:
        card.note(words("supplies-where-needed"))
    card.add_list(words("supplies-carried"), *lines)
    daily = {kind: need for kind, need in supplies.needs.by_kind.items() if need}
    in_hand = {kind: amount for kind, amount in supplies.has.by_kind.items() if amount}
    card.add_working(words("supplies-in-hand"), amounts_line(words, in_hand))
    card.add_working(words("supplies-daily"), amounts_line(words, daily))
    return card.add_rulings(words, [Ruling.RATIONS, Ruling.GRAZING])


def wilds_line(words: Words, wilds: Wilds, clock: Clock) -> str:
    """The parts that are on."""
    season = None
    if wilds.climate == Climate.TEMPERATE:
        season = words.name("season", wilds.season_at(clock, clock.hours))
    by_night = wilds.night_encounters
    return dotted(
        words("option-supplies") if wilds.supplies else None,
        words.name("climate", wilds.climate) if wilds.climate else None,
        season,
        words("option-navigation") if wilds.navigation else None,
        words("wilds-encounters", percent=wilds.encounters) if wilds.encounters else None,
        words("wilds-night-encounters", percent=by_night) if by_night else None,
        words("wilds-foraging") if wilds.forage else None,
        words("wilds-night") if wilds.night else None,
        words("wilds-careful") if wilds.careful else None,
    ) or words("wilds-none")


def wilds_rulings(wilds: Wilds) -> tuple[Ruling, ...]:
    """Those of the parts that are on."""
    return applying(
        (Ruling.RATIONS, wilds.supplies),
        (Ruling.GRAZING, wilds.supplies),
        (Ruling.WEATHER_PACE, wilds.climate),
        (Ruling.EXPOSURE, wilds.climate),
        (Ruling.LOST_HOURS, wilds.navigation),
        (Ruling.WATCHES, wilds.night_encounters),
        (Ruling.NIGHT_MARCH, wilds.night),
    )


def _roll(words: Words, event: Event) -> str | None:
    if event.kind == "found" and event.die is None and event.dc:
        return words("event-takes-ten", bonus=signed(event.bonus), dc=event.dc)
    if event.die is None or event.dc is None:
        return None
    total = words.number(event.die + event.bonus)
    return words(
        "event-roll", roll=f"d20 ({event.die}) {signed(event.bonus)} = {total}", dc=event.dc
    )


def event_lines(
    words: Words, events: Sequence[Event], names: Mapping[MemberId, str], *, secrets: bool = False
) -> list[str]:
    """What happened. Without `secrets`, nothing tells of a roll of navigation or of straying."""
    lines = []
    for event in events:
        is_secret = event.kind in NAVIGATION_EVENTS and not secrets
        if is_secret and event.kind == "strayed":
            continue
        time = hour_text(Fraction(event.hour))
        what = words(f"event-{event.kind}", n=event.amount, hour=event.hour, time=time)
        if event.kind == "noticed" and event.amount:
            what = words("event-noticed-after", what=what, time=words.duration(event.amount))
        text = dotted(what, None if is_secret else _roll(words, event))
        if event.member is not None and not is_secret:
            text = words(
                "labelled", label=names.get(event.member, words("former-member")), text=text
            )
        lines.append(text)
    return lines
