"""An actor exported from Foundry VTT's PF1 system, versions 0.79 to 11."""

from bot.formats.readers.foundry.actor import read

__all__ = ["read"]
