"""The yardstick: discord.py alone, answering with a fixed embed and fixed choices."""

import os

import discord
from discord import app_commands

EMBED = discord.Embed(title="Load", description="100 / 200 / 300 lb")
CHOICES = [app_commands.Choice(name=name, value=name) for name in ("Elf", "Half-elf")]


class BareBot(discord.Client):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.tree = app_commands.CommandTree(self)

        @self.tree.command(description="A fixed embed")
        async def load(interaction: discord.Interaction, strength: int, race: str = ""):
            await interaction.response.send_message(embed=EMBED)

        @load.autocomplete("race")
        async def races(_interaction, _typed):
            return CHOICES

    async def setup_hook(self):
        await self.tree.sync()


def main():
    BareBot().run(os.environ["DISCORD_TOKEN"])
