"""Who may buy, sell, stash and identify."""

import pytest

from tests.support.databases import contents

pytestmark = pytest.mark.usefixtures("company")


INSIDERS = {"gm", "assistant", "ann", "bob"}


GMS = {"gm", "assistant"}


MIRAS = GMS | {"ann"}


RIGHTS = {
    "gear buy item:torch character:Mira": MIRAS,
    "gear buy item:torch character:Mira from:fund": GMS,
    "gear sell item:1 rations character:Mira": MIRAS,
    "gear use item:rations character:Mira": MIRAS,
    "gear give item:1 gp to:fund character:Mira": MIRAS,
    "gear take item:1 gp from:fund character:Mira": MIRAS,
    "gear take item:1 torch from:pile character:Mira": MIRAS,
    "gear add item:torch character:party": GMS,
    "gear buy item:toll character:party from:fund": GMS,
    "loot sell": INSIDERS,
    "loot edit item:torch worth:1": INSIDERS,
    "loot remove item:1 torch": INSIDERS,
    "loot add item:stick secret:dagger": GMS,
    "loot identify item:stick": GMS,
    "stash create name:Box": INSIDERS,
    "stash show": INSIDERS,
    "loot claims": INSIDERS,
    "loot claims character:Mira amount:5": GMS,
    "stash remove name:Cellar": INSIDERS,
}


async def test_rights(table):
    people = {name: getattr(table, name) for name in ("gm", "ann", "bob", "manager", "stranger")}
    people |= {name: table.join(name) for name in ("assistant", "former")}
    await table.gm.run("party gm assistant:true", user=people["assistant"].actor)
    for line in ("character create name:Gone", "party add", "party remove character:Gone"):
        await people["former"].run(line)
    for line in (
        "gear coins amount:20",
        "gear give item:10 gp to:fund",
        "stash create name:Cellar",
    ):
        await table.ann.run(line)
    await table.gm.run("loot add item:9 torch")
    await table.gm.run("loot add item:stick secret:dagger")
    for line, allowed in RIGHTS.items():
        before = await contents(table.database)
        for name in people.keys() - allowed:
            reply = await people[name].attempt(line)
            causes = ("no-party", "party-only", "gm-only", "owner-or-gm-only", "unknown-character")
            assert any(map(reply.refused_for, causes)), (line, name, reply)
        assert await contents(table.database) == before
        for name in allowed:
            reply = await people[name].run(line)
            if reply.has("undo"):
                assert not (await people[name].press(reply, "undo")).refused
