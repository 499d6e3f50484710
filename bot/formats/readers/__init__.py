"""A reader for each format that can be imported. They run in the worker."""

from bot.formats.readers.all import read_drafts

__all__ = ["read_drafts"]
