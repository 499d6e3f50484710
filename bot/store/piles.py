"""Each party's pile of loot: a holder of gear, as a character is."""

from sqlalchemy import bindparam, insert, select, update

from bot.database.reused import reused
from bot.store.access import Need, OpenParty, open_party
from bot.store.change import Change, Kind
from bot.store.documents import document_of, read_document
from bot.store.edits import GEAR_LINES
from bot.store.reads import Reads
from bot.store.schema import party_documents
from rules.gear.holder import check_gear
from rules.parties.loot import Pile

_by_id = party_documents.c.id == bindparam("holder")
_DOCUMENT = reused(select(party_documents.c.document).where(_by_id))
_SAVE = update(party_documents).where(_by_id)


def load(reads: Reads, opened: OpenParty) -> Pile:
    """A party that has found nothing has an empty one."""
    row = reads.row(_DOCUMENT, holder=opened.id)
    return read_document(Pile, row.document) if row else Pile()


class _Piles(Kind[Pile]):
    name = "pile"
    lines = GEAR_LINES

    def read(self, reads: Reads, key: int) -> tuple[Pile, int]:
        return load(reads, open_party(reads, need=Need.ANYONE, party_id=key)), key

    def write(self, change: Change, key: int, before: Pile, after: Pile) -> None:
        check_gear(before, after, change.house)
        document = document_of(after)
        if change.row(_DOCUMENT, holder=key):
            change.write(_SAVE, holder=key, document=document)
        else:
            change.write(
                insert(party_documents), id=key, party_id=key, kind=self.name, document=document
            )


PILES = _Piles()


def save(change: Change, opened: OpenParty, before: Pile, after: Pile) -> None:
    """Have the party's pile become `after`."""
    change.require(opened.need, opened.id)
    change.edit(PILES, opened.id, before, after, party_id=opened.id)
