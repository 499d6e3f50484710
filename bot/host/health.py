"""`GET /health`, for a monitor: 200 while the gateway and the database are both up, else 503."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from sqlalchemy import select

from bot.app import Trailhand
from bot.database.transactions import Database, StorageUnavailable
from bot.errors import HostError
from bot.host.gateway import is_connected
from bot.store.schema import settings

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 3


async def _answers(database: Database) -> bool:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS), database.reading() as session:
            await session.row(select(settings.c.guild_id).limit(1))
    except (StorageUnavailable, TimeoutError):
        return False
    return True


@asynccontextmanager
async def health_endpoint(bot: Trailhand, host: str, port: int) -> AsyncIterator[None]:
    """Serve it for as long as the block lasts."""

    async def report(_request: web.Request) -> web.Response:
        state = {"gateway": is_connected(bot), "database": await _answers(bot.services.database)}
        return web.json_response(state, status=200 if all(state.values()) else 503)

    application = web.Application()
    application.router.add_get("/health", report)
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=_PATIENCE_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise HostError(
                f"The health endpoint could not be opened ({error.strerror}):"
                " change HEALTH_PORT or HEALTH_HOST."
            ) from None
        log.info("health is reported at http://%s:%d/health", host, port)
        yield
    finally:
        await runner.cleanup()
