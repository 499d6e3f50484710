"""Rolling a parsed formula, keeping every die."""

import operator
from collections.abc import Callable
from dataclasses import dataclass

from rules.core import limits
from rules.core.dice.parse import DiceRequest, parse_dice
from rules.core.dice.plain import Roller
from rules.core.dice.syntax import Brackets, Negation, Node, Operation, Throw
from rules.core.errors import InputError

_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "÷": operator.floordiv,
}
_TESTS: dict[str, Callable[[int, int], bool]] = {
    "≥": operator.ge,
    "≤": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}


@dataclass(frozen=True)
class Pool:
    """One throw within a formula. `dropped` holds positions in `faces`."""

    throw: Throw
    faces: tuple[int, ...]
    dropped: frozenset[int]
    total: int


@dataclass(frozen=True)
class FormulaRoll:
    """One roll of a formula. `success` is None without a target."""

    total: int
    pools: tuple[Pool, ...]
    success: bool | None


@dataclass(frozen=True)
class DiceResult:
    """What was asked for, and a roll for each repeat."""

    request: DiceRequest
    rolls: tuple[FormulaRoll, ...]


def _pool(throw: Throw, rng: Roller) -> Pool:
    faces = tuple([rng.randint(1, throw.sides) for _ in range(throw.count)])
    if throw.keep == throw.count:
        return Pool(throw, faces, frozenset(), sum(faces))
    best_first = sorted(range(throw.count), key=faces.__getitem__, reverse=throw.highest)
    kept = best_first[: throw.keep]
    dropped = best_first[throw.keep :]
    return Pool(throw, faces, frozenset(dropped), sum([faces[index] for index in kept]))


def _value(node: Node, rng: Roller, pools: list[Pool]) -> int:
    match node:
        case int():
            return node
        case Throw():
            pools.append(_pool(node, rng))
            return pools[-1].total
        case Operation():
            left = _value(node.left, rng, pools)
            right = _value(node.right, rng, pools)
            if node.symbol == "÷" and right == 0:
                raise InputError("dice-zero")
            return _ARITHMETIC[node.symbol](left, right)
        case Negation():
            return -_value(node.inner, rng, pools)
        case Brackets():
            return _value(node.inner, rng, pools)


def roll_formula(text: str, rng: Roller) -> DiceResult:
    """Read a formula as a player types it, and roll it."""
    request = parse_dice(text)
    rolls = []
    for _ in range(request.repeats):
        pools: list[Pool] = []
        total = _value(request.formula, rng, pools)
        if abs(total) > limits.DICE_TOTAL:
            raise InputError("dice-total", limit=limits.DICE_TOTAL)
        success = _TESTS[request.comparison](total, request.target) if request.comparison else None
        rolls.append(FormulaRoll(total, tuple(pools), success))
    return DiceResult(request, tuple(rolls))
