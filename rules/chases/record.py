"""What is kept of an obstacle chase: how it stands, and what each step did."""

from pydantic import Field

from rules.chases.moves import RunnerFigures
from rules.chases.obstacle_chase import ObstacleChase
from rules.chases.track import Setting
from rules.chases.turns import ChaseEvent
from rules.core.frozen import Frozen
from rules.core.modifiers import Target


class Entrant(Frozen):
    """Who a runner is: saved `members` who go as one, or a creature with a `name` and `figures`.

    `totals`, `speed` and `flying` are what was typed for this chase, and beat its own.
    """

    members: tuple[int, ...] = ()
    name: str = ""
    figures: RunnerFigures | None = None
    totals: dict[Target, int] = Field(default_factory=dict)
    speed: int | None = None
    flying: bool = False


class ChaseState(Frozen):
    """A chase, with an entrant for each of its tokens. The GM's own track has no `setting`."""

    chase: ObstacleChase
    entrants: tuple[Entrant, ...]
    setting: Setting | None


class ChaseStep(Frozen):
    """All that one press or command set off."""

    events: tuple[ChaseEvent, ...]
