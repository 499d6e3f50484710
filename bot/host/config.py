"""The host's settings, from the environment or a `.env` file. `.env.example` lists them."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.database.address import passwords_in, sqlite_address
from bot.database.server_locks import Shards
from bot.errors import HostError

ENV_FILE = Path(".env")


def default_database() -> SecretStr:
    """A file in the user's data folder."""
    return SecretStr(sqlite_address(user_data_path("trailhand", appauthor=False) / "trailhand.db"))


def bare_token(text: str) -> str:
    """A token as Discord wants it.

    Without the quotes that `docker --env-file` keeps, or the prefix of Discord's examples.
    """
    token = text.strip().strip("'\"").removeprefix("Bot ")
    if not re.fullmatch(r"[!-~]+", token):
        raise ValueError("a token is one word of ASCII, so copy it again")
    return token


def _comma_separated(value: object) -> object:
    return value.strip("[], ").split(",") if isinstance(value, str) else value


class Config(BaseSettings):
    """Each field is the variable of that name, in capitals."""

    model_config = SettingsConfigDict(
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        hide_input_in_errors=True,
        str_strip_whitespace=True,
        extra="ignore",
    )

    discord_token: Annotated[SecretStr, BeforeValidator(bare_token)] | None = None
    database_url: SecretStr = Field(default_factory=default_database)
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"
    health_port: int | None = Field(default=None, ge=1, le=65535)
    health_host: str = "127.0.0.1"
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode, BeforeValidator(_comma_separated)] = None
    https_proxy: SecretStr | None = None
    no_proxy: str = ""

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if any(not 0 <= shard < (self.shard_count or 0) for shard in self.shard_ids or ()):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be below it")
        if self.shard_ids:
            self.shard_ids = sorted(set(self.shard_ids))
        return self

    @property
    def shards(self) -> Shards:
        """Those that this process runs."""
        total = self.shard_count or 1
        return Shards(total, self.shard_ids or range(total))

    @property
    def syncs_commands(self) -> bool:
        """Whether this process syncs. Of several, the one with shard 0 does."""
        return self.shard_ids is None or 0 in self.shard_ids

    @property
    def database_address(self) -> str:
        return self.database_url.get_secret_value()

    @property
    def secrets(self) -> list[str]:
        """What must never be printed."""
        token = [self.discord_token.get_secret_value()] if self.discord_token else []
        return token + passwords_in(self.database_address)


def load_config() -> Config:
    """The settings, or a `HostError` that names the bad one."""
    try:
        return Config()
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        if fault["loc"]:
            setting = str(fault["loc"][0]).upper()
            reason = f"{setting} is not valid: {reason[0].lower()}{reason[1:]}"
        raise HostError(f"{reason}.") from None
    except UnicodeError:
        raise HostError(f"{ENV_FILE} is not readable as text: save it as UTF-8.") from None
    except OSError as error:
        raise HostError(f"{ENV_FILE} could not be read ({error.strerror}).") from None
