"""What the libraries raise when Discord or the database fails, as sentences for the host."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from sqlalchemy.exc import DBAPIError

from bot.database.transactions import StorageUnavailable, reason_of
from bot.errors import HostError

PORTAL = "https://discord.com/developers/applications"

_AUTHENTICATION_FAILED = 4004
_WRONG_SHARDS = {4010, 4011}


def _rejected_token() -> HostError:
    return HostError(
        f"Discord rejected the token: press Reset Token on the Bot page at {PORTAL}"
        " and put the new one in DISCORD_TOKEN."
    )


def unreachable(reason: str) -> HostError:
    return HostError(f"Discord could not be reached ({reason}): check the network and try again.")


def _proxy_fault(reason: str) -> HostError:
    return HostError(f"The proxy gave no way to Discord ({reason}): check HTTPS_PROXY.")


def _closed_with(code: int) -> HostError:
    if code == _AUTHENTICATION_FAILED:
        return _rejected_token()
    if code in _WRONG_SHARDS:
        return HostError(
            "Discord refused the sharding: set SHARD_COUNT as `trailhand doctor` advises."
        )
    return HostError(f"Discord closed the connection with code {code}.")


@contextmanager
def explaining_discord() -> Iterator[None]:
    """Turn a failure to reach or log in to Discord into a `HostError`."""
    try:
        yield
    except discord.LoginFailure:
        raise _rejected_token() from None
    except discord.ConnectionClosed as error:
        raise _closed_with(error.code) from None
    except discord.DiscordServerError as error:
        raise unreachable(f"it answered {error.status}") from None
    except discord.HTTPException as error:
        # With no code of Discord's, the text is some proxy's whole web page.
        detail = f": {' '.join(error.text.split())}" if error.code else ""
        raise HostError(f"Discord refused a request ({error.status}{detail}).") from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise HostError(
            f"The certificate of {error.host} is not trusted ({error.certificate_error}):"
            " check the clock, and that the system has its root certificates, with that of any"
            " proxy that inspects traffic."
        ) from None
    except aiohttp.ClientHttpProxyError as error:
        raise _proxy_fault(f"it answered {error.status}") from None
    except aiohttp.ClientProxyConnectionError as error:
        raise _proxy_fault(reason_of(error.os_error)) from None
    except (OSError, aiohttp.ClientError, discord.GatewayNotFound) as error:
        raise unreachable(reason_of(error)) from None


@contextmanager
def explaining_storage(
    failure: str = "The database could not be opened", advice: str = "check DATABASE_URL"
) -> Iterator[None]:
    """Turn a failure of the database or the disk into a `HostError`."""
    try:
        yield
    except (StorageUnavailable, DBAPIError, sqlite3.Error, OSError) as error:
        raise HostError(f"{failure} ({reason_of(error)}): {advice}.") from None
