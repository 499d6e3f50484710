"""The arithmetic of a formula, as a tree."""

import re

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from rules.core import limits
from rules.core.dice.notation import THROW
from rules.core.dice.syntax import Brackets, Negation, Node, Operation, Throw
from rules.core.errors import InputError

_THROW_PARTS = re.compile(r"(?P<count>\d*)d(?P<sides>\d+|%)\s*(?P<mark>\D*)(?P<number>\d*)")
_SYMBOLS = {"-": "−", "*": "×", "x": "×", "/": "÷"}

_GRAMMAR = rf"""
    ?sum: product | sum (PLUS | MINUS) product -> operation
    ?product: atom | product TIMES atom -> operation
    ?atom: THROW -> throw
         | NUMBER -> number
         | MINUS atom -> negation
         | PLUS atom -> positive
         | "(" sum ")" -> brackets
    THROW.2: /{THROW.replace("*+", "*").replace("++", "+")}/
    NUMBER: /[0-9]+/
    PLUS: "+"
    MINUS: "-"
    TIMES: "*" | "x" | "/"
    %ignore /\s+/
"""


def _marked_throw(count: int, sides: int, mark: str, number: str) -> Throw:
    """A throw of which only some dice count, as the `kh` and the `3` of `4d6kh3` say."""
    is_advantage_or_disadvantage = not mark.isascii()
    if is_advantage_or_disadvantage:
        if count > 2 or number:
            raise InputError("dice-advantage")
        return Throw(count=2, sides=sides, keep=1, highest=not mark.startswith("劣"))
    marked_dice = int(number or 1)
    keep = count - marked_dice if mark.startswith("d") else marked_dice
    if not 1 <= keep <= count:
        raise InputError("dice-keep", count=count)
    return Throw(count, sides, keep, highest=mark in {"k", "kh", "dl"})


def _throw(text: str) -> Throw:
    parts = _THROW_PARTS.fullmatch(text)
    assert parts is not None  # the grammar has already matched it
    count = int(parts["count"] or 1)
    sides = 100 if parts["sides"] == "%" else int(parts["sides"])
    if not 1 <= sides <= limits.SIDES:
        raise InputError("dice-sides", limit=limits.SIDES)
    if count < 1:
        raise InputError("dice-none")
    if parts["mark"]:
        return _marked_throw(count, sides, parts["mark"], parts["number"])
    return Throw(count, sides, keep=count)


@v_args(inline=True)
class _Tree(Transformer[Token, Node]):
    def throw(self, token: Token) -> Node:
        return _throw(token)

    def number(self, token: Token) -> Node:
        return int(token)

    def operation(self, left: Node, symbol: Token, right: Node) -> Node:
        return Operation(left, _SYMBOLS.get(symbol, "+"), right)

    def negation(self, _sign: Token, inner: Node) -> Node:
        return Negation(inner)

    def positive(self, _sign: Token, inner: Node) -> Node:
        return inner

    def brackets(self, inner: Node) -> Node:
        return Brackets(inner)


_PARSER = Lark(_GRAMMAR, start="sum", parser="lalr", transformer=_Tree())


def tree_of(formula: str) -> Node:
    """`formula` has been folded to ASCII, and has no label or target."""
    try:
        return _PARSER.parse(formula.lower())  # type: ignore[return-value]
    except UnexpectedInput:
        raise InputError("dice-brackets") from None
