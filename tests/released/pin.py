"""`python -m tests.released.pin` adds what is offered today to the pin. It takes nothing away."""

import asyncio
import json

from bot.database.migrate import latest_revision
from tests.released.campaign import record_campaign
from tests.released.interface import PIN, current_lines


def add_lines(file, lines):
    """Only ever appends. Returns how many lines were new."""
    pinned = set(file.read_text(encoding="utf-8").splitlines())
    new = [line for line in dict.fromkeys(lines) if line not in pinned]
    with file.open("a", encoding="utf-8") as end:
        end.writelines(f"{line}\n" for line in new)
    return len(new)


if __name__ == "__main__":
    print(f"Added {add_lines(PIN, asyncio.run(current_lines()))} lines to {PIN.name}")
    sample = PIN.with_name(f"campaign-{latest_revision()}.json")
    if not sample.exists():
        campaign = json.dumps(asyncio.run(record_campaign()), ensure_ascii=False, indent=1)
        sample.write_text(f"{campaign}\n", encoding="utf-8")
        print(f"Added {sample.name}")
