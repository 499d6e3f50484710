"""A creature's figures as they stand, and how items and effects have changed them."""

from collections import defaultdict
from collections.abc import Iterable

from bot.locales.words import Words, signed
from bot.ui.card import dotted
from rules import Burden, Character, Effect, Modifier, Target
from rules.core.modifiers import AGAINST_WEATHER, SCORES, SPEEDS, UNTYPED
from rules.creatures.checks import CHECKS
from rules.creatures.figures import effective, effective_size

_SHOWN_ON_THE_ROAD = {*AGAINST_WEATHER, Target.NAVIGATION}


def target_name(words: Words, target: Target) -> str:
    """Of a score, a speed or a check."""
    return words.name("ability" if target in SCORES else "target", target)


def effect_name(words: Words, effect: Effect) -> str:
    """With its level, its points or its bonus."""
    name = words.label(effect.source)
    if effect.number is None:
        return name
    return f"{name} +{effect.number}" if effect.source.kind == "item" else f"{name} {effect.number}"


def modifier_text(words: Words, modifier: Modifier) -> str:
    """As in `Str +4 enhancement`."""
    target = modifier.target
    if words.has(key := f"boon-{target}"):
        return words(key, n=words.number(modifier.amount), change=signed(int(modifier.amount)))
    amount = signed(int(modifier.amount))
    if target in SPEEDS:
        amount = ("" if modifier.grants else amount[0]) + words.feet(abs(modifier.amount))
    typed = modifier.bonus_type not in {UNTYPED, "damage"}
    kind = f" {words.name('bonus-type', modifier.bonus_type)}" if typed else ""
    return f"{target_name(words, target)} {amount}{kind}"


def score_line_now(words: Words, character: Character, burden: Burden) -> str:
    """The six scores as they stand, each with its own in brackets where that differs."""
    parts = []
    for ability, (_, own) in zip(SCORES, character.scores, strict=True):
        now = effective(burden.report.creature, ability).total
        figure = str(own) if now == own else f"**{now}** ({own})"
        parts.append(f"{words.name('ability', ability)} {'—' if own is None else figure}")
    return dotted(*parts)


def bonus_line(words: Words, character: Character, burden: Burden, checks: Iterable[Target]) -> str:
    """Some bonuses as they stand. One that is only worked out is marked."""
    bonuses = {check: character.bonus_on(check, burden.report) for check in checks}
    return dotted(
        *(
            f"{target_name(words, check)} {'' if one.stated else '≈'}{signed(one.total)}"
            for check, one in bonuses.items()
        )
    )


def changed_figures(
    words: Words, before: tuple[Character, Burden], after: tuple[Character, Burden]
) -> dict[Target, str]:
    """Each figure that differs, as in `Str 18 → 22`, by its target."""
    (old, was), (new, now) = before, after
    creatures = was.report.creature, now.report.creature
    pairs: dict[Target, tuple[str, ...]] = {
        Target.SPEED: (words.feet(was.speed), words.feet(now.speed)),
        Target.FLY_SPEED: (words.feet(was.fly_speed), words.feet(now.fly_speed)),
        Target.SWIM_SPEED: (words.feet(was.swim_speed), words.feet(now.swim_speed)),
        Target.SIZE: tuple(words.name("size", effective_size(one)) for one in creatures),
    }
    if (
        creatures[0].modifiers != creatures[1].modifiers
        or creatures[0].fatigue != creatures[1].fatigue
    ):
        for ability in SCORES:
            pairs[ability] = tuple(str(effective(one, ability).total) for one in creatures)
        for check in CHECKS:  # those that only follow a score go without saying
            if effective(creatures[0], check).total != effective(creatures[1], check).total:
                totals = old.bonus_on(check, was.report), new.bonus_on(check, now.report)
                pairs[check] = tuple(signed(one.total) for one in totals)
    return {
        target: f"{target_name(words, target)} {first} → **{second}**"
        for target, (first, second) in pairs.items()
        if first != second
    }


def modifier_lines(words: Words, character: Character, burden: Burden) -> list[str]:
    """What each worn item and each effect does, with whatever does not stack struck out."""
    creature = burden.report.creature
    of_gear = [
        modifier
        for modifier in character.derived.gear_modifiers
        if modifier.target not in _SHOWN_ON_THE_ROAD
    ]
    of_effects = [modifier for effect in character.effects for modifier in effect.modifiers]
    by_source = defaultdict(list)
    for modifier in (*of_gear, *of_effects):
        counted = effective(creature, modifier.target, burden.report.load).counted
        counts = modifier.grants or any(one.source == modifier.source for one in counted)
        text = modifier_text(words, modifier)
        if modifier.source:
            by_source[modifier.source].append(text if counts else words("no-stacking", text=text))
    return [
        words("labelled", label=words.label(source), text=words("list-separator").join(texts))
        for source, texts in by_source.items()
    ]
