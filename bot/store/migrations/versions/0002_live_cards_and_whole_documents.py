"""Live cards, documents that state every field, and removals that wait before they are final."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from bot.store.migrations import documents_0002 as documents
from bot.store.migrations.rewriting import rewrite

revision = "0002"
down_revision = "0001"


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _create_live_cards() -> None:
    op.create_table(
        "live_cards",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        _required("kind", sa.Text),
        _required("guild_id", sa.BigInteger),
        sa.Column("channel_id", sa.BigInteger),
        sa.Column("gm_id", sa.BigInteger, index=True),
        sa.Column(
            "party_id", sa.BigInteger, sa.ForeignKey("parties.id", ondelete="CASCADE"), index=True
        ),
        _required("started_at", sa.BigInteger),
        _required("name", sa.Text),
        _required("state", sa.Text),
        _required("version", sa.Integer),
        sa.Column("undoable", sa.Integer),
        _required("ended", sa.Boolean),
        sa.Index("ix_live_cards_channel", "guild_id", "channel_id"),
    )
    card = sa.ForeignKey("live_cards.id", ondelete="CASCADE")
    op.create_table(
        "live_entries",
        sa.Column("card_id", sa.BigInteger, card, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        _required("step", sa.Text),
        sa.Column("undoes", sa.Integer),
        _required("state_before", sa.Text),
        sa.Column("undoable_before", sa.Integer),
    )


def _move_journeys() -> None:
    op.execute(
        "INSERT INTO live_cards"
        " (id, kind, guild_id, party_id, started_at, name, state, version, undoable, ended)"
        " SELECT j.id, 'journey', p.guild_id, p.id, 0, j.name, state, version, undoable, ended"
        " FROM journeys j JOIN parties p ON p.id = j.party_id"
    )
    op.execute(
        "INSERT INTO live_entries (card_id, number, step, undoes, state_before, undoable_before)"
        " SELECT journey_id, number, step, undoes, state_before, undoable_before"
        " FROM journey_entries"
    )
    op.drop_table("journey_entries")
    op.drop_table("journeys")


def _allow_for_removal() -> None:
    op.create_table(
        "servers",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("removed_at", sa.BigInteger),
    )
    op.create_index("ix_pending_guild_id", "pending", ["guild_id"])
    op.add_column("parties", sa.Column("purge_at", sa.BigInteger))
    op.drop_index("ix_parties_channel", "parties")
    standing = sa.text("purge_at IS NULL")
    op.create_index(
        "ix_parties_channel",
        "parties",
        ["guild_id", "channel_id"],
        unique=True,
        sqlite_where=standing,
        postgresql_where=standing,
    )


def _create_loot_and_homebrew() -> None:
    party = sa.ForeignKey("parties.id", ondelete="CASCADE")
    op.create_table(
        "loot",
        sa.Column("party_id", sa.BigInteger, party, primary_key=True),
        _required("pile", sa.Text),
    )
    op.create_table(
        "homebrew",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        _required("entries", sa.Text),
    )


def upgrade() -> None:
    """From format 0001."""
    _create_live_cards()
    _create_loot_and_homebrew()
    _move_journeys()
    _allow_for_removal()
    op.add_column("members", sa.Column("lead_id", sa.BigInteger))
    rewrite("characters", "sheet", documents.character)
    rewrite("live_cards", "state", documents.journey)
    rewrite("live_entries", "state_before", documents.journey)
    rewrite("live_entries", "step", documents.step)
    rewrite("pending", "payload", documents.waiting_action)
