import pytest


@pytest.fixture
async def company(table):
    """A GM's party: Ann's wizard, who is 7 lb over a light load, and Bob's fighter and pony."""
    await table.gm.run("party create name:Lanterns")
    await table.ann.run(
        "character create name:Mira race:elf class:wizard strength:8 hp:12 body-weight:100"
    )
    await table.ann.run("gear add item:33 rations")
    await table.bob.run(
        "character create name:Oswin race:human class:fighter strength:16 constitution:14 hp:20"
    )
    await table.bob.run("character create name:Bramble animal:pony")
    await table.ann.run("party add")
    await table.bob.run("party add")
    await table.bob.run("party add character:Bramble")


@pytest.fixture
async def assistant(table, company):
    """A second GM, who has no character."""
    assistant = table.join("Assistant")
    await table.gm.run("party gm assistant:true", user=assistant.actor)
    return assistant


@pytest.fixture
async def region(table, company):
    await table.gm.run("place road from:Ashford to:Wolf Hill route:32 highway")
    await table.gm.run("place road from:Ashford to:Black Forest route:16")
    await table.gm.run("place road from:Black Forest to:Wolf Hill route:32")
    await table.gm.run("place here place:ashford")


@pytest.fixture
async def dated(table, company):
    await table.gm.run("time set date:24 Calistril 4710")
