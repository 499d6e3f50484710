"""The host's settings, from the environment or a `.env` file. `.env.example` lists them."""

from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

ENV_FILE = Path(".env")


def default_database() -> SecretStr:
    return SecretStr(f"sqlite:///{user_data_path('trailhand', appauthor=False) / 'trailhand.db'}")


def _comma_separated(value: object) -> object:
    return value.strip("[]").split(",") if isinstance(value, str) else value


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        hide_input_in_errors=True,
        str_strip_whitespace=True,
        extra="ignore",
    )

    discord_token: SecretStr | None = None
    database_url: SecretStr = Field(default_factory=default_database)
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"
    health_port: int | None = Field(default=None, ge=1, le=65535)
    health_host: str = "127.0.0.1"
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode, BeforeValidator(_comma_separated)] = None

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if any(not 0 <= shard < (self.shard_count or 0) for shard in self.shard_ids or ()):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be below it")
        return self

    @property
    def syncs_commands(self) -> bool:
        """Of several processes, the one with shard 0 does."""
        return self.shard_ids is None or 0 in self.shard_ids
