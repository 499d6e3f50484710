"""Characters, parties, settings, pending actions and journeys."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def _key(name: str, kind: Any = sa.BigInteger) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _refers(name: str, table: str, on_delete: str = "CASCADE", **options: Any) -> sa.Column[int]:
    return sa.Column(
        name, sa.BigInteger, sa.ForeignKey(f"{table}.id", ondelete=on_delete), **options
    )


def upgrade() -> None:
    op.create_table(
        "characters",
        _key("id"),
        _required("guild_id", sa.BigInteger),
        _required("owner_id", sa.BigInteger),
        _required("name", sa.Text),
        _required("active", sa.Boolean),
        _required("sheet", sa.Text),
        sa.Index("ix_characters_owner", "owner_id", "guild_id"),
    )
    op.create_table(
        "parties",
        _key("id"),
        _required("guild_id", sa.BigInteger),
        _required("channel_id", sa.BigInteger),
        _required("name", sa.Text),
        sa.Column("gm_id", sa.BigInteger),
        sa.Index("ix_parties_channel", "guild_id", "channel_id", unique=True),
        sa.Index("ix_parties_gm", "gm_id", "guild_id"),
    )
    op.create_table(
        "members",
        _refers("character_id", "characters", primary_key=True),
        _refers("party_id", "parties", nullable=False, index=True),
        _refers("mount_id", "characters", "SET NULL", index=True),
        _required("seat", sa.Integer),
    )
    op.create_table(
        "lifespans",
        _refers("party_id", "parties", primary_key=True),
        _refers("character_id", "characters", primary_key=True, index=True),
        _key("race", sa.Text),
        _required("years", sa.Integer),
    )
    op.create_table("settings", _key("guild_id"), _key("channel_id"), _required("choices", sa.Text))
    op.create_table(
        "pending",
        _key("id"),
        _required("guild_id", sa.BigInteger),
        _required("user_id", sa.BigInteger, index=True),
        _refers("party_id", "parties", index=True),
        _required("kind", sa.Text),
        _required("payload", sa.Text),
        _required("expires_at", sa.BigInteger, index=True),
    )
    op.create_table(
        "journeys",
        _key("id"),
        _refers("party_id", "parties", nullable=False, index=True, unique=True),
        _required("name", sa.Text),
        _required("state", sa.Text),
        _required("version", sa.Integer),
        sa.Column("undoable", sa.Integer),
        _required("ended", sa.Boolean),
    )
    op.create_table(
        "journey_entries",
        _refers("journey_id", "journeys", primary_key=True),
        _key("number", sa.Integer),
        _required("step", sa.Text),
        sa.Column("undoes", sa.Integer),
        _required("state_before", sa.Text),
        sa.Column("undoable_before", sa.Integer),
    )
