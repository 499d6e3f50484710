"""A character's sheet."""

from bot.cards.figures import (
    bonus_line,
    effect_name,
    hit_points_line,
    modifier_lines,
    score_line_now,
)
from bot.cards.load import (
    LOAD_TONES,
    armor_name,
    capacity_lines,
    limits_line,
    load_line,
    other_speeds,
    speed_lines,
    trait_names,
)
from bot.cards.march import condition_line
from bot.cards.names import member_name
from bot.cards.times import span_text
from bot.cards.vitals import class_name
from bot.locales.words import Words, plain
from bot.ui.card import Card, Tone, dotted
from rules import Character, HouseRules, Party, Status, Target, Term, Traits
from rules.core.modifiers import SAVES
from rules.creatures.traits import TRAITS
from rules.parties.active_effects import daily_on, effect_on
from rules.parties.burdens import Burden, burden_of
from rules.parties.party import MemberId


def burden_tone(burden: Burden) -> Tone:
    """The colour of its load, unless something else has stopped it."""
    return LOAD_TONES[burden.report.load] if burden.speed else Tone.DIRE


def load_and_speed(words: Words, burden: Burden) -> str:
    """The load, and the speed that is left with any cart or collapse counted."""
    if burden.speed == burden.report.speed:
        return load_line(words, burden.report)
    load = f"**{words.name('load', burden.report.load)}**"
    if not burden.speed:
        return dotted(load, f"**{words('party-halted')}**")
    return words("load-and-speed", load=load, speed=words.feet(burden.speed))


def burden_line(words: Words, burden: Burden) -> str:
    """The load, the speed that it leaves, and the pounds borne."""
    others = other_speeds(words, burden.fly_speed, burden.swim_speed)
    return dotted(load_and_speed(words, burden), others, words.pounds(burden.report.weight))


def carrier_name(words: Words, party: Party, rider: MemberId) -> str:
    """Its mount's, or that of the vehicle that its mount pulls."""
    mount = party.seats[rider]
    vehicles = (item.label for item in party.members[mount].gear if item.pulled and item.carried)
    return words.label(next(vehicles, None) or party.name_of(mount)[:40])


def seat_text(words: Words, party: Party, rider: MemberId) -> str:
    """Whom it rides or, if it is dead, who carries it."""
    key = "body-carried-by" if party.is_dead(rider) else "party-rides"
    return words(key, mount=carrier_name(words, party, rider))


def pulling_line(words: Words, party: Party, member: MemberId, burden: Burden) -> str:
    """What its vehicle weighs against what can be pulled, or the team that it lacks."""
    needed = sum(item.team for item in party.members[member].gear if item.carried)
    if needed and not burden.pull_limit:
        return words("party-needs-team", n=needed, large=needed // 2)
    weight = words.pounds(burden.pulled or 0)
    limit = words.pounds(burden.pull_limit)
    return words("party-stuck" if burden.stuck else "party-pulls", weight=weight, limit=limit)


def _wear_lines(words: Words, party: Party, member: MemberId, burden: Burden) -> list[str]:
    """A line for one who is wounded, tired or dead, and none for the rested."""
    condition = party.condition_of(member)
    if condition.damage or burden.status != Status.FRESH:
        return [condition_line(words, condition, burden.status)]
    return []


def _riding_lines(words: Words, party: Party, member: MemberId, burden: Burden) -> list[str]:
    lines = []
    if member in party.seats:
        lines.append(seat_text(words, party, member))
    elif member in party.hitched:
        lines.append(words("party-in-team", name=plain(party.name_of(party.hitched[member]))))
    if riders := party.riders_of(member):
        names = words.join(member_name(party, rider) for rider in riders)
        lines.append(words("party-carries", riders=names, weight=words.pounds(burden.riders)))
    if burden.pulled is not None:
        lines.append(pulling_line(words, party, member, burden))
    if party.members[member].derived.is_grounded_by_barding:
        lines.append(words("sheet-grounded"))
    return lines


def carriage_lines(words: Words, party: Party, member: MemberId, burden: Burden) -> list[str]:
    """Whom it rides, whom it carries, what it pulls, and how the road has left it."""
    return _riding_lines(words, party, member, burden) + _wear_lines(words, party, member, burden)


def class_names(words: Words, character: Character) -> str | None:
    if not character.other_classes:
        return class_name(words, character.character_class)
    return " / ".join(
        f"{class_name(words, key) or '?'} {levels}"
        for key, levels in character.class_levels.items()
    )


def identity_lines(words: Words, character: Character) -> list[str]:
    """Three lines: what it is, how it looks, and how it is built."""
    race = character.race
    age = character.age
    height = character.height
    category = character.age_category
    level = words("sheet-level", level=character.level)
    if character.growth:
        level = words("sheet-companion", level=character.level, dice=character.hit_dice)
    return [
        dotted(
            words.name("race", race) if race else None,
            words.name("animal", character.animal) if character.animal else None,
            class_names(words, character),
            level,
            words.name("alignment", character.alignment) if character.alignment else None,
        ),
        dotted(
            words.name("sex", character.sex) if character.sex else None,
            None if age is None else words("years-old", n=age),
            words.name("category", category) if category else None,
            words.height(height) if height else None,
            words.pounds(character.body_weight) if character.body_weight else None,
        ),
        dotted(
            words.name("size", character.size),
            words("sheet-legs", n=character.legs),
            words("speed-base", speed=words.feet(character.speed)),
            other_speeds(words, character.fly_speed, character.swim_speed),
        ),
    ]


def _traits_line(words: Words, character: Character) -> str:
    """Its traits, and any aids that it wears which could be typed as traits."""
    worn = {Term("item", item.key) for item in character.derived.worn if item.key}
    aids = {name: True for name, row in TRAITS.items() if row.same_as in worn}
    held = character.derived.traits.held() | aids
    listed = {name: held[name] for name in Traits.model_fields if name in held}
    return dotted(*trait_names(words, listed))


def effects_with_their_time(words: Words, character: Character) -> list[str]:
    """Each with what it has left, and then any that the next dawn will bring."""
    named = []
    for effect in character.effects:
        name = effect_name(words, effect)
        hours = effect.hours_left
        marks = [
            None if hours is None else words("effect-left", span=span_text(words, hours)),
            words("effect-daily") if daily_on(character, effect.source) else None,
        ]
        if said := words.bare_list(filter(None, marks)):
            named.append(words("effect-marked", name=name, marks=said))
        else:
            named.append(words("effect-brief", name=name) if effect.brief else name)
    for effect in () if character.is_dead else character.daily:
        if effect_on(character, effect.source) is None:
            name = effect_name(words, effect)
            named.append(words("effect-marked", name=name, marks=words("effect-at-dawn")))
    return named


def sheet_card(words: Words, party: Party, member: MemberId, house: HouseRules) -> Card:
    """The reply to `/character show`, and to whatever saves a sheet."""
    character = party.members[member]
    burden = burden_of(party, member, house)
    report = burden.report
    creature = report.creature
    card = Card(plain(character.name), burden_line(words, burden), burden_tone(burden))
    card.note(*_wear_lines(words, party, member, burden), *identity_lines(words, character))
    card.note(words("character-shared") if character.shared else None)
    card.add(
        words("sheet-scores"),
        score_line_now(words, character, burden),
        hit_points_line(words, character),
    )
    card.add_list(
        words("sheet-effects"),
        dotted(*effects_with_their_time(words, character)),
    )
    checks = dict.fromkeys(
        [*SAVES, Target.INITIATIVE, *(bonus.check for bonus in character.bonuses)]
    )
    card.add_details(
        words("sheet-bonuses"),
        bonus_line(words, character, burden, checks),
        words("sheet-worked-out"),
    )
    card.add_working(words("sheet-traits"), _traits_line(words, character))
    card.add_details(words("sheet-modifiers"), *modifier_lines(words, character, burden))
    card.add_list(
        words("load-title"),
        limits_line(words, report.capacity),
        dotted(armor_name(words, creature.armor), armor_name(words, creature.shield)),
        *_riding_lines(words, party, member, burden),
    )
    steps = speed_lines(words, creature, report.encumbrance) if report.encumbrance.steps else []
    if burden.pulled is not None:
        steps.append(words("speed-cart", speed=words.feet(burden.speed)))
    card.add_working(words("working"), *capacity_lines(words, report, house), *steps)
    return card.add_rulings(words, report.rulings)
