"""The worst input that each command allows: how long it takes, and how long it holds others up."""

import asyncio
import re
import time
from contextlib import suppress
from random import Random

from bot.formats.readers import read_drafts
from rules import InputError
from tests.benchmarks.heavy import LONGEST_ROUTE, fill_party, foundry_file
from tests.benchmarks.hoards import full_homebrew
from tests.benchmarks.measuring import ms, running
from tests.bot.formats import costly
from tests.loopback.generated import leaves
from tests.support.stand_in import Upload

PROBED = {"STAND_IN_MAIN": "tests.benchmarks.stall_probe:main"}
_SIDE = ",".join(f"+{n}" for n in range(24))
_RELICS = ",".join(f"Relic {n}" for n in range(100))
_WILDS = {"supplies": True, "climate": "temperate", "navigation": True, "encounters": 1}
_CSV = Upload("a", "\n".join(["item,weight", *(f"Urn {n},0.{n}" for n in range(500))]).encode())
LARGEST_MAP = Upload(
    "a",
    "\n".join(
        [
            "from,to,route",
            *(f"T{n % 500},T{(n + 1 + n // 500) % 500},{n + 1}" for n in range(1_999)),
        ]
    ).encode(),
)

# Each is a command, its options, and any buttons to press after it. The GM owns P0.
CASES = [
    ("vitals", {"race": "elf", "count": 20, "category": "any"}),
    ("age roll", {"race": "x" * 1000, "class": "wizard"}),
    ("age effects", {"race": "elf", "years": 100_000, "scores": "200 " * 6}),
    ("age lifespan", {"race": "elf"}),
    ("height-weight", {"race": "elf"}),
    ("load", {"strength": 200, "weight": "999999999", "traits": "fleet," * 40 + "run," * 180}),
    ("move", {"speed": "1000", "constitution": "200", "distance": "1000000", "hampered": 3}),
    ("travel", {"distance": LONGEST_ROUTE, "hours": 24, "hustle": 2, "terrain": "moor"}),
    ("march", {"hours": 24, "hustle": 1, "constitution": _SIDE}),
    ("chase short", {"quarry": _SIDE, "pursuer": _SIDE}),
    ("chase long", {"quarry": "party", "pursuer": _SIDE, "ask": True}, "rest"),
    (
        "chase start",
        {"quarry": "party", "pursuer": "24 wolves", "cards": 30, "order": "any"},
        "0-both",
    ),
    ("chase status", {}, "track-log"),
    ("chase adjust", {"runner": "P1", "bonus": "climb +9"}),
    ("chase end", {}, "undo"),
    ("alignment show", {"alignment": "N"}),
    ("alignment compare", {"first": "LG", "second": "CE"}),
    ("alignment roll", {}),
    ("roll", {"dice": "20#50d1000000 " + "(a)" * 320}),
    ("help", {}),
    ("settings set", {"coin_weight": False}),
    ("settings show", {}),
    ("party show", {}),
    ("party list", {}),
    ("party set", {"joining": "open"}),
    ("party ride", {"rider": "P1"}),
    ("party lifespans", {}),
    ("party age", {"years": 100_000}, "undo"),
    ("time set", {"date": "24 Calistril 4710"}),
    ("effect add", {"effect": "ant haul", "character": "party", "daily": True}),
    ("time pass", {"duration": "1000 years"}, "undo"),
    ("time due", {"what": "Tribute", "when": "in 900 years", "every": "1 month"}),
    ("time show", {}),
    ("time done", {"what": "Tribute", "times": 1000}),
    ("time birthday", {"date": "12 Rova", "character": "P1"}),
    ("log add", {"text": "x" * 500}),
    ("log show", {"about": "x"}),
    ("log remove", {"note": "#1"}),
    ("time cancel", {"what": "Tribute"}),
    ("effect remove", {"effect": "ant haul", "character": "party"}),
    ("place import", {"file": LARGEST_MAP}),
    ("place road", {"from": "T0", "to": "T9", "route": LONGEST_ROUTE}, "undo"),
    ("place here", {"place": "T0"}),
    ("place list", {"place": "T499"}),
    ("place export", {}),
    ("place remove", {"place": "T250"}, "undo"),
    ("party drag", {"what": "9000 lb"}),
    ("party balance", {}, "apply", "undo"),
    ("gear add", {"item": "fighter's kit, 48 rations"}),
    ("journey plan", {"route": LONGEST_ROUTE, "deadline": 1500} | _WILDS),
    ("journey start", {"route": LONGEST_ROUTE}, "hustle", "hustle", "day", "undo"),
    ("journey heal", {"character": "P1", "amount": 9}),
    ("journey harm", {"character": "P1", "amount": 9}),
    ("journey heal", {"character": "P1", "dice": "100d100+100d100"}),
    ("journey set", _WILDS),
    ("journey weather", {"kind": "calm", "temperature": "60 F"}),
    ("journey go", {}, "undo"),
    ("journey explore", {"terrain": "mountains"}, "undo"),
    ("journey route", {"route": LONGEST_ROUTE}),
    ("journey note", {"text": "x" * 500}),
    ("weather", {"climate": "temperate", "days": 14}),
    ("party supplies", {}),
    ("gear add", {"item": "cart"}),
    ("party hitch", {"vehicle": "cart", "animals": ",".join(f"P{n}" for n in range(24))}, "undo"),
    ("effect add", {"effect": "longstrider", "character": "party"}),
    ("effect list", {}),
    ("effect remove", {"effect": "longstrider", "character": "party"}),
    ("gear unpack", {"item": "fighter's kit"}, "undo"),
    ("journey status", {}),
    ("journey log", {}),
    ("journey end", {}, "undo"),
    ("party export", {}),
    ("character show", {}),
    ("character use", {}),
    ("character edit", {"level": 40}, "undo"),
    ("character export", {}),
    ("character import", {"file": Upload("a", foundry_file(9.9))}, "discard"),
    ("loot add", {"item": ",".join(f"u{n} 2lb" for n in range(98)) + ",9999gp"}),
    ("loot show", {}),
    ("loot split", {}, "undo"),
    ("loot haul", {}, "haul", "undo"),
    ("loot take", {"item": "u1,u2,u3"}),
    ("loot edit", {"item": "u4", "worth": "9"}),
    ("loot remove", {"item": "u5"}),
    ("loot sell", {}),
    ("loot claims", {}),
    ("loot add", {"item": "rod", "secret": "bag of holding"}),
    ("loot identify", {"item": "rod"}),
    ("stash create", {"name": "Cellar"}),
    ("stash show", {}),
    ("stash remove", {"name": "Cellar"}),
    ("gear coins", {"amount": "900 gp"}),
    ("gear buy", {"item": "rope,tent,oil,torch,sack," * 20}),
    ("gear use", {"item": "torch"}),
    ("gear sell", {"item": "all"}, "undo"),
    ("party ledger", {"csv": True}),
    ("loot clear", {}, "undo"),
    ("gear list", {"csv": True}),
    ("gear coins", {"amount": "1gp," * 250}),
    ("gear edit", {"item": "Relic 449", "weight": "3"}, "undo"),
    ("gear remove", {"item": _RELICS}),
    (
        "gear add",
        {"item": "rope,tent,oil,pole,sack," * 20},
    ),
    ("gear give", {"item": _RELICS[:800].rpartition(",")[0], "to": "P0", "character": "P1"}),
    ("gear import", {"file": _CSV, "character": "P2"}),
    ("gear take", {"item": "Relic 400", "from": "P3"}),
    ("homebrew import", {"file": full_homebrew()}),
    ("homebrew race", {"name": "Brew 0", "like": "dwarf"}),
    ("homebrew item", {"name": "Brew 1", "weight": "3"}),
    ("homebrew creature", {"name": "Brew 2", "like": "wolf"}),
    ("homebrew list", {}),
    ("homebrew export", {}),
    ("homebrew remove", {"name": "Brew 3"}, "undo"),
    ("party remove", {"character": "P0"}),
    ("party add", {}),
    ("character create", {"name": "x" * 80, "race": "elf"}),
    ("party gm", {}),
    ("party move", {"party": "Caravan"}),
    ("party disband", {}, "undo"),
    ("party create", {"name": "x" * 80}),
    ("character delete", {"character": "P0"}, "delete"),
    ("forget-me", {}, "forget"),
]


async def _play(gm, command, options, buttons):
    """The slowest answer among the command and its presses."""
    gm = gm.but(manages=True) if command.startswith("homebrew") else gm
    exchange = gm.command(command, **options | ({"user": gm} if command == "party gm" else {}))
    reply, times = await exchange, [exchange.answered_after]
    for button in buttons:
        exchange = gm.press(reply, button)
        reply = await exchange
        times.append(exchange.answered_after)
    return max(times)


async def commands():
    yield "Worst allowed input", "Answered in", "Longest hold on the loop"
    async with running(**PROBED) as bot:
        # With room to spare in weight and in lines, so that a balance has many moves.
        gm = await fill_party(bot.discord, (0.11, 0.135), lines=450)
        assert {case[0] for case in CASES} == {name for name, _ in leaves(bot.discord.commands)}
        for command, options, *buttons in CASES:
            await bot.restart()  # so that nothing is cached
            await gm.command("load", strength=10)
            await asyncio.sleep(0.1)
            seen = len(bot.log)
            seconds = await _play(gm, command, options, buttons)
            await asyncio.sleep(0.05)
            holds = map(float, re.findall(r"held ([\d.]+)", bot.log[seen:]))
            yield f"`/{command}`", ms(seconds), ms(max(holds, default=0))


_PIECES = [
    *(
        "Str 8, ",
        "Gear ",
        "hp 9",
        "Speed 30 ft",
        "item,qty\n",
        "CR 1\n",
        "【筋力】",
        "d20",
        "x3",
        "lb",
    ),
    *"0 1, (){}[]<>\"'`*;:\t\n\r\u0301\u3000ー、",
]


def _reading_time(content):
    start = time.process_time()
    with suppress(InputError):
        read_drafts(content)
    return time.process_time() - start


async def files():
    yield "File", "Read or refused in"
    for name, build in costly.FILES.items():
        yield name, ms(_reading_time(build()))
    rng, times = Random(0), []
    for _ in range(200):
        opening, run = ("".join(rng.choices(_PIECES, k=rng.randint(1, 4))) for _ in "12")
        times.append(_reading_time(f"{opening}{run * (200_000 // len(run))}{costly.SCORES}"))
    yield "The slowest of 200 generated texts of 200,000 characters", ms(max(times))
