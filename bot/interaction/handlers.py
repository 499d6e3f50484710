"""Commands and buttons written as plain functions, which run in a work thread and return a reply.

@gear.command()
@changing
def coins(self, call: Call, change: Change, amount: str) -> Reply: ...
"""

import inspect
from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from discord import Interaction

from bot.interaction.call import Call
from bot.interaction.replies import Reply
from bot.store.change import Change
from bot.store.reads import Reads

Cog = TypeVar("Cog")
Store = TypeVar("Store", bound=Reads)
P = ParamSpec("P")


def _as_coroutine(
    handler: Callable[Concatenate[Cog, Call, Store, P], Reply],
    run: Callable[[Call, Callable[[Store], Reply]], Coroutine[Any, Any, Reply]],
) -> Callable[Concatenate[Cog, Any, P], Coroutine[Any, Any, None]]:
    @wraps(handler)
    async def answer(
        cog: Cog, source: Interaction | Call, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        call = source if isinstance(source, Call) else Call.of(source)
        await call.reply(await run(call, lambda store: handler(cog, call, store, *args, **kwargs)))

    # A command's options, and a button's details, are read from the signature.
    signature = inspect.signature(handler)
    cog, call, _store, *options = signature.parameters.values()
    answer.__signature__ = signature.replace(parameters=[cog, call, *options])  # type: ignore[attr-defined]
    return answer


def reading(
    handler: Callable[Concatenate[Cog, Call, Reads, P], Reply],
) -> Callable[Concatenate[Cog, Any, P], Coroutine[Any, Any, None]]:
    """For one that changes nothing."""
    return _as_coroutine(handler, Call.read)


def changing(
    handler: Callable[Concatenate[Cog, Call, Change, P], Reply],
) -> Callable[Concatenate[Cog, Any, P], Coroutine[Any, Any, None]]:
    """For one whose reply is sent once its change is saved. It is run again if it is overtaken."""
    return _as_coroutine(handler, Call.change)
