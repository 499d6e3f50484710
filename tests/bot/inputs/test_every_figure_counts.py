"""Changing any number in an accepted input changes what was parsed, or is said not to be used."""

import re
from random import Random

import pytest

from bot.inputs.creatures import each_creature, read_entry
from bot.inputs.lists import split_list
from bot.inputs.routes import read_route
from rules import InputError
from rules.core.dice import parse_dice


def dice(text):
    request = parse_dice(text)
    return request.formula, request.comparison, request.target, request.repeats, request.unused


def creatures(text):
    entries = each_creature([read_entry(part) for part in split_list(text)])
    return [vars(entry) | {"text": ""} for entry in entries]


PIECES = {
    dice: "d# #d# #d#kh# +# -# x# #x ## *# /# >=# (+#)"
    " (bab) Climb 侦查 优势 drop_lowest_# DC_# # d ( )",
    read_route: "# #km #mph forest trail keelboat downstream upstream current drift"
    " , ; #マイル 下り #/# #.#",
    creatures: "# +# -# (+#) #ft hp# #hp x# #人 Wolf goblins 衛兵 endurance , Orc #m",
}


def typed(pieces, rng):
    chosen = (rng.choice(pieces.split()).replace("_", " ") for _ in range(rng.randint(1, 5)))
    text = "".join(rng.choice(["", " ", " "]) + piece for piece in chosen)
    return re.sub("#(#?)", lambda found: f"{rng.choice([1, 2, 3, 6, 12, 15, 20])}{found[1]}", text)


def parsed(parse, text):
    try:
        return parse(text)
    except InputError:
        return None


@pytest.mark.parametrize("parse", PIECES)
def test_no_figure_is_dropped(parse):
    rng = Random(0)
    accepted = 0
    for _ in range(6000):
        text = typed(PIECES[parse], rng)
        if (meaning := parsed(parse, text)) is None:
            continue
        accepted += 1
        for number in re.finditer(r"\d+", text):
            changed = f"{text[: number.start()]}{int(number[0]) + 3}{text[number.end() :]}"
            assert parsed(parse, changed) != meaning, (text, changed)
    assert accepted > 300
