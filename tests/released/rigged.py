"""Ways to run the bot that take chance and the date out of a recording."""

import time
from random import Random, SystemRandom

from bot.host.cli import main

_CENTURY = 100 * 365 * 24 * 3600


def to_record():
    """With seeded dice, and a century ahead, so that nothing that it leaves waiting expires."""
    now = time.time
    time.time = lambda: now() + _CENTURY
    SystemRandom.randint = staticmethod(Random(1).randint)
    return main()


def to_replay():
    """With dice that land on their highest face, so that the order of the rolls is free."""
    SystemRandom.randint = staticmethod(lambda _low, high: high)
    return main()
