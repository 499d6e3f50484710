"""Whatever holds gear: a character, the pile of loot, or a stash."""

from pydantic import Field

from rules.core import limits
from rules.core.frozen import Frozen
from rules.gear.packing import Gear


class Holder(Frozen):
    """Some gear. `last_line` is the highest number that any of its lines has ever had."""

    gear: Gear = ()
    last_line: int = Field(default=0, ge=0, le=limits.QUANTITY)
