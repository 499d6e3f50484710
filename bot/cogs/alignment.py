"""`/alignment`."""

from discord import Interaction
from discord.ext import commands

from bot.cards.alignment import alignment_card, comparison_card, rolled_alignment_card
from bot.interaction.call import Call
from bot.interaction.options import group
from bot.interaction.reply_buttons import answer
from rules import Alignment, roll_alignment


class Alignments(commands.Cog):
    """Showing, comparing and rolling alignments."""

    alignment = group("alignment")

    @alignment.command()
    async def show(
        self, interaction: Interaction, alignment: Alignment, private: bool = False
    ) -> None:
        call = Call.of(interaction)
        await answer(call, alignment_card(call.words, alignment, call.catalogue), private)

    @alignment.command()
    async def compare(
        self, interaction: Interaction, first: Alignment, second: Alignment, private: bool = False
    ) -> None:
        call = Call.of(interaction)
        await answer(call, comparison_card(call.words, first, second), private)

    @alignment.command()
    async def roll(
        self, interaction: Interaction, evil: bool = False, private: bool = False
    ) -> None:
        call = Call.of(interaction)
        alignment, roll = roll_alignment(call.rng, evil=evil)
        card = rolled_alignment_card(call.words, alignment, roll)
        await answer(call, card, private, rolled=True)
