"""A journey or a chase as its card and its log show it."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.core.frozen import Frozen

State = TypeVar("State", bound=Frozen)
Step = TypeVar("Step", bound=Frozen)


@dataclass(frozen=True)
class LogLine(Generic[Step]):
    """One line of a log: `step` as it was taken or, with `undoes`, as it was taken back."""

    number: int
    step: Step
    undoes: int | None = None


@dataclass(frozen=True, kw_only=True)
class Played(Generic[State, Step]):
    """How it stands. `version` is the number of the `last` line of its log."""

    id: int
    name: str
    state: State
    version: int = 0
    ended: bool = False
    last: LogLine[Step] | None = None
