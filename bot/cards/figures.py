"""A creature's figures as they stand, and how items and effects have changed them."""

from collections import defaultdict
from collections.abc import Iterable

from bot.locales.words import Words, signed
from bot.ui.card import dotted
from rules import Burden, Character, Effect, LoadReport, Modifier, Target
from rules.core.modifiers import AGAINST_WEATHER, DAMAGE, DRAIN, SCORES, SPEEDS, UNTYPED
from rules.creatures.checks import CHECKS
from rules.creatures.figures import effective, effective_size

_Standing = tuple[Character, Burden]
# Each figure as it is worded, before a change and after.
_Pairs = dict[Target, tuple[str, str]]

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
    typed = modifier.bonus_type not in {UNTYPED, DAMAGE, DRAIN}
    kind = f" {words.name('bonus-type', modifier.bonus_type)}" if typed else ""
    return f"{target_name(words, target)} {amount}{kind}"


def score_line_now(words: Words, character: Character, burden: Burden) -> str:
    """The six scores as they stand, each with its own in brackets where that differs."""
    parts = []
    for ability, (_, own) in zip(SCORES, character.scores, strict=True):
        now = effective(burden.report.creature, ability).total
        figure = str(own) if now == own else f"**{now}** ({own})"
        parts.append(f"{words.name('ability', ability)} {figure if own else '—'}")
    return dotted(*parts)


def hit_points_line(words: Words, character: Character) -> str:
    """As they stand, with its own in brackets where effects have changed them."""
    own = character.hit_points
    now = character.derived.hit_points
    if own is None or now is None:
        return words("sheet-no-hp")
    return words("sheet-hp", n=own if now == own else f"**{words.number(now)}** ({own})")


def bonus_line(words: Words, character: Character, burden: Burden, checks: Iterable[Target]) -> str:
    """Some bonuses as they stand. One that is only worked out is marked."""
    bonuses = {check: character.bonus_on(check, burden.report) for check in checks}
    return dotted(
        *(
            f"{target_name(words, check)} {'' if bonus.stated else '≈'}{signed(bonus.total)}"
            for check, bonus in bonuses.items()
        )
    )


def _scores_and_checks(before: _Standing, after: _Standing) -> _Pairs:
    """A check that only follows a score goes without saying."""
    old, was = before
    new, now = after
    old_body = was.report.creature
    new_body = now.report.creature
    if old_body.modifiers == new_body.modifiers and old_body.fatigue == new_body.fatigue:
        return {}
    pairs: _Pairs = {}
    for ability in SCORES:
        old_score = effective(old_body, ability).total
        new_score = effective(new_body, ability).total
        pairs[ability] = (str(old_score), str(new_score))
    for check in CHECKS:
        if effective(old_body, check).total != effective(new_body, check).total:
            old_bonus = old.bonus_on(check, was.report).total
            new_bonus = new.bonus_on(check, now.report).total
            pairs[check] = (signed(old_bonus), signed(new_bonus))
    return pairs


def _vitality(words: Words, before: _Standing, after: _Standing) -> dict[str, str]:
    """What a change of scores has done to its status and its hit points."""
    old, was = before
    new, now = after
    changes = {}
    if was.status != now.status:
        changes["status"] = f"**{words(f'status-{now.status}')}**"
    had = old.derived.hit_points
    has = new.derived.hit_points
    if had is not None and has is not None and had != has:
        changes["hp"] = words(
            "wounds-most", before=words.number(had), after=f"**{words.number(has)}**"
        )
    return changes


def changed_figures(words: Words, before: _Standing, after: _Standing) -> dict[str, str]:
    """Each figure that differs, as in `Str 18 → 22`, by its target or its name."""
    _, was = before
    _, now = after
    old_size = effective_size(was.report.creature)
    new_size = effective_size(now.report.creature)
    pairs: _Pairs = {
        Target.SPEED: (words.feet(was.speed), words.feet(now.speed)),
        Target.FLY_SPEED: (words.feet(was.fly_speed), words.feet(now.fly_speed)),
        Target.SWIM_SPEED: (words.feet(was.swim_speed), words.feet(now.swim_speed)),
        Target.SIZE: (words.name("size", old_size), words.name("size", new_size)),
        **_scores_and_checks(before, after),
    }
    figures: dict[str, str] = {
        target: f"{target_name(words, target)} {first} → **{second}**"
        for target, (first, second) in pairs.items()
        if first != second
    }
    return figures | _vitality(words, before, after)


def _text_as_it_stacks(words: Words, modifier: Modifier, report: LoadReport) -> str:
    counted = effective(report.creature, modifier.target, report.load).counted
    counts = modifier.grants or any(other.source == modifier.source for other in counted)
    text = modifier_text(words, modifier)
    return text if counts else words("no-stacking", text=text)


def modifier_lines(words: Words, character: Character, burden: Burden) -> list[str]:
    """What each worn item and each effect does, with whatever does not stack struck out."""
    of_gear = [
        modifier
        for modifier in character.derived.gear_modifiers
        if modifier.target not in _SHOWN_ON_THE_ROAD
    ]
    of_effects = [modifier for effect in character.effects for modifier in effect.modifiers]
    by_source = defaultdict(list)
    for modifier in (*of_gear, *of_effects):
        if modifier.source:
            by_source[modifier.source].append(_text_as_it_stacks(words, modifier, burden.report))
    return [
        words("labelled", label=words.label(source), text=words.bare_list(texts))
        for source, texts in by_source.items()
    ]
