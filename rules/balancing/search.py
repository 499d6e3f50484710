"""What every search shares: placing stacks of like pieces in bins, one stack after another."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

# Pieces of one stack, for each bin that gets any.
Split: TypeAlias = tuple[tuple[int, int], ...]
# Putting a stack down, and lifting it again.
Direction: TypeAlias = Literal[1, -1]
Verdict: TypeAlias = Literal["go-deeper", "turn-back", "finished"]


def splits(count: int, fits: Sequence[tuple[int, int]]) -> Iterator[Split]:
    """Every way to share `count` pieces among (bin, most) pairs, filling earlier bins first."""
    if not count:
        yield ()
        return
    if not fits:
        return
    bin_, most = fits[0]
    later = fits[1:]
    least = max(count - sum(room for _, room in later), 0)
    for pieces in range(min(most, count), least - 1, -1):
        for rest in splits(count - pieces, later):
            yield ((bin_, pieces), *rest) if pieces else rest


class Search(ABC):
    """Branch and bound, depth first. The stack that is placed at each depth is a kind's to say."""

    @abstractmethod
    def choices(self, depth: int) -> Iterator[Split]:
        """The ways to place the next stack, the most promising first."""

    @abstractmethod
    def place(self, depth: int, split: Split, direction: Direction) -> None:
        """Put a stack down that way, or lift it again."""

    @abstractmethod
    def judge(self, path: Sequence[Split]) -> Verdict:
        """Keep the placing so far if it is the best yet, and say whether to build on it."""

    def run(self, steps: int) -> bool:
        """Search for at most so many steps. Returns whether that was enough to finish."""
        # An explicit stack, as a party may have more lines than Python has frames.
        choices = [self.choices(0)]
        path: list[Split] = []
        for _ in range(steps):
            if len(path) == len(choices):
                last = path.pop()
                self.place(len(path), last, -1)
            split = next(choices[-1], None)
            if split is None:
                choices.pop()
                if not choices:
                    return True
                continue
            self.place(len(path), split, 1)
            path.append(split)
            verdict = self.judge(path)
            if verdict == "finished":
                return True
            if verdict == "go-deeper":
                choices.append(self.choices(len(path)))
        return False
