"""The gear of a whole party while it is being changed."""

from rules.gear.inventory import Inventory
from rules.parties.party import MemberId, Party


class Inventories:
    """A working copy of each member's gear. Only the end of many moves need be a valid sheet."""

    def __init__(self, party: Party) -> None:
        self._party = party
        self._opened: dict[MemberId, Inventory] = {}

    def of(self, member: MemberId) -> Inventory:
        """One member's."""
        if member not in self._opened:
            self._party.require_members(member)
            self._opened[member] = self._party.members[member].inventory()
        return self._opened[member]

    def party(self) -> Party:
        """The party with its gear as it now is."""
        sheets = self._party.members
        changed = {member: sheets[member].keeping(held) for member, held in self._opened.items()}
        return self._party.including(changed)
