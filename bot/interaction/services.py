"""What the bot's commands share. Built once at start and passed down."""

import asyncio
from dataclasses import dataclass, field
from random import SystemRandom
from weakref import WeakValueDictionary

from bot.database.session import Caller
from bot.database.transactions import Database
from bot.interaction.threads import Threads
from bot.interaction.throttle import Throttle
from bot.interaction.worker import Worker
from bot.store.channels import Channels
from bot.store.homebrew import Catalogues
from bot.store.servers import Servers
from rules.core.dice import Roller


@dataclass
class Services:
    """The process's shared parts. `language` fixes that of replies wherever no setting does."""

    database: Database
    language: str | None = None
    catalogues: Catalogues = field(default_factory=Catalogues)
    rng: Roller = field(default_factory=SystemRandom)
    channels: Channels = field(default_factory=Channels)
    servers: Servers = field(default_factory=Servers)
    throttle: Throttle = field(default_factory=Throttle)
    threads: Threads = field(default_factory=Threads)
    worker: Worker = field(default_factory=Worker)
    _queues: WeakValueDictionary[tuple[int, int], asyncio.Lock] = field(
        default_factory=WeakValueDictionary, init=False
    )

    def in_order_typed(self, caller: Caller) -> asyncio.Lock:
        """The queue for one user's changes in one server. Nobody else ever waits in it."""
        return self._queues.setdefault((caller.guild_id, caller.user_id), asyncio.Lock())
