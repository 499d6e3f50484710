"""A party founded through the real process."""

from typing import NamedTuple

from tests.support.stand_in import User


class Company(NamedTuple):
    gm: User
    ann: User
    bob: User


async def found(discord, server=0, **traits):
    """Ann's Mira is 7 lb over a light load. Bob has Oswin and a pony, Bramble."""
    gm, ann, bob = (
        discord.user(f"{name} {server}", server=server, **traits) for name in ("GM", "Ann", "Bob")
    )
    await gm.command("party create", name="Lanterns")
    await ann.command("character create", name="Mira", race="elf", strength=8, hp=12)
    await ann.command("gear add", item="33 rations")
    await ann.command("party add")
    await bob.command("character create", name="Oswin", race="human", strength=16, hp=20)
    await bob.command("character create", name="Bramble", animal="pony")
    await bob.command("party add")
    joined = await bob.command("party add", character="Bramble")
    assert "16" in joined.answer, joined
    return Company(gm, ann, bob)
