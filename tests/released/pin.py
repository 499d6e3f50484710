"""`python -m tests.released.pin` adds what is offered today to the pin. It takes nothing away."""

import asyncio

from bot.database.migrate import latest_revision
from tests.released.interface import PIN, bot_lines
from tests.released.recording import as_text, record
from tests.released.rules_api import EXAMPLES, shown_examples, shown_lines


def add_lines(file, lines):
    """Only ever appends. Returns how many lines were new."""
    pinned = set(file.read_text(encoding="utf-8").splitlines())
    new = [line for line in dict.fromkeys(lines) if line not in pinned]
    with file.open("a", encoding="utf-8") as end:
        end.writelines(f"{line}\n" for line in new)
    return len(new)


if __name__ == "__main__":
    added = add_lines(PIN, [*asyncio.run(bot_lines()), *shown_lines()])
    print(f"Added {added} lines to {PIN.name}")
    # All of them or none, since each example uses what those before it made.
    examples = shown_examples()
    if examples not in EXAMPLES.read_text(encoding="utf-8"):
        with EXAMPLES.open("a", encoding="utf-8") as end:
            end.write(f"\n{examples}")
        print(f"Added today's examples to {EXAMPLES.name}")
    recording = PIN.with_name(f"recording-{latest_revision()}.json")
    if not recording.exists():
        recording.write_text(f"{as_text(asyncio.run(record()))}\n", encoding="utf-8")
        print(f"Added {recording.name}")
