"""Who may do what. Ann owns Mira, Bob is her party-mate, and the manager has no character."""

import pytest

from tests.support.databases import contents

pytestmark = pytest.mark.usefixtures("company")

EVERYONE = ("stranger", "manager", "bob", "gm", "ann")
VIEWERS, CHANGERS = "ann bob gm", "ann gm"

COMMANDS = {
    "character show character:Mira": VIEWERS,
    "gear list character:Mira": VIEWERS,
    "march hours:9 constitution:Mira": VIEWERS,
    "chase long quarry:Mira pursuer:10": VIEWERS,
    "chase long quarry:party pursuer:10 ask:true": VIEWERS,
    "character edit character:Mira hp:3": CHANGERS,
    "gear add character:Mira item:rope": CHANGERS,
    "gear edit character:Mira item:rations quantity:2": CHANGERS,
    "gear remove character:Mira item:rations": CHANGERS,
    "gear give character:Mira item:rations to:Oswin": CHANGERS,
    "gear coins character:Mira amount:5 gp": CHANGERS,
    "gear import character:Mira": CHANGERS,
    "party ride rider:Mira mount:Bramble": CHANGERS,
    "party remove character:Mira": CHANGERS,
    "character use character:Mira": "ann",
    "character export character:Mira": "ann",
    "character delete character:Mira": "ann",
    "party show": "ann bob gm manager",
    "party balance": VIEWERS,
    "party age years:1": "gm",
    "party lifespans": "gm",
    "party gm": "gm manager",
    "party disband": "gm manager",
    "settings show": "gm manager",
    "settings set scope:channel metric:true": "gm manager",
    "settings set scope:server metric:true": "manager",
    "journey status": VIEWERS,
    "journey log": VIEWERS,
    "journey heal character:Mira amount:1": "gm",
    "journey end": "gm",
}


def extras(person, line):
    if line.startswith("gear import"):
        return {"file": ("gear.csv", b"rope")}
    return {"user": person.actor} if line == "party gm" else {}


@pytest.mark.parametrize(("line", "allowed"), COMMANDS.items())
async def test_everyone_else_is_refused_and_changes_nothing(table, line, allowed):
    await table.gm.run("journey start route:100")
    before = await contents(table.database)
    for name in (name for name in EVERYONE if name not in allowed.split()):
        person = getattr(table, name)
        await person.refusal(line, **extras(person, line))
    assert await contents(table.database) == before


@pytest.mark.parametrize(
    ("line", "name"), [(line, name) for line, names in COMMANDS.items() for name in names.split()]
)
async def test_those_with_the_right_are_let_through(table, line, name):
    await table.gm.run("journey start route:100")
    person = getattr(table, name)
    assert not (await person.attempt(line, **extras(person, line))).refused


@pytest.mark.parametrize(
    ("line", "button", "allowed"),
    [
        ("party balance", "apply", "gm"),
        ("journey start route:100", "day", "gm"),
        ("chase long quarry:party pursuer:10 ask:true", "rest", "gm"),
        ("chase long quarry:party pursuer:10 ask:true", "Roll: Mira", "ann"),
    ],
)
async def test_buttons(table, line, button, allowed):
    reply = await table.gm.run(line)
    before = await contents(table.database)
    for name in sorted({*EVERYONE} - {allowed, "stranger"}):
        assert (await getattr(table, name).press(reply, button)).refused
    assert await contents(table.database) == before
    assert not (await getattr(table, allowed).press(reply, button)).refused


@pytest.mark.parametrize(
    ("command", "option", "offered"),
    [
        ("character show", "character", VIEWERS),
        ("chase long", "quarry", VIEWERS),
        ("gear add", "character", CHANGERS),
        ("character export", "character", "ann"),
    ],
)
async def test_autocomplete_of_characters(table, command, option, offered):
    for name in EVERYONE:
        found = await getattr(table, name).complete(command, option, "mi")
        assert found == ["Mira"] * (name in offered.split()), name


async def test_autocomplete_of_gear(table):
    for name in EVERYONE:
        found = await getattr(table, name).complete("gear remove", "item", character="Mira")
        assert found == ["Trail rations"] * (name in VIEWERS.split()), name


async def test_an_outsider_learns_the_pace_and_no_member(table):
    for line in ("party show", "travel distance:10", "journey plan route:100"):
        assert "Mira" not in (await table.manager.run(line)).text


async def test_nothing_crosses_between_servers(table):
    await table.bob.run("character edit name:Mira")
    handles = await table.gm.complete("character show", "character", "mi")
    for person in (table.elsewhere(table.ann), table.elsewhere(table.gm)):
        assert await person.complete("character show", "character") == []
        for name in ("Mira", *handles):
            await person.refusal("character show", character=name)


async def test_a_right_ends_with_the_membership(table):
    await table.ann.run("party remove")
    await table.gm.refusal("character show character:Mira")
    await table.bob.refusal("gear give item:rope to:Mira")
    await table.ann.refusal("character show character:Oswin")
