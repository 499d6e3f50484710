"""What a text is read as."""

from bot.formats.draft import GEAR_QUESTIONS
from bot.formats.readers import read_drafts
from rules.gear.packing import weigh


def draft(text):
    return read_drafts(text)[0]


def borne(text):
    return weigh(draft(text).character.gear).borne


def doubted(text):
    return [said.text for said in draft(text).subjects if said.remark in GEAR_QUESTIONS]
