"""`python -m tests.released.pin` adds what is offered today to the pin. It takes nothing away."""

import asyncio

from bot.store.migrate import latest_revision
from tests.released.interface import PIN, current_lines
from tests.released.recording import as_text, record


def add_lines(file, lines):
    """Only ever appends. Returns how many lines were new."""
    pinned = set(file.read_text(encoding="utf-8").splitlines())
    new = [line for line in dict.fromkeys(lines) if line not in pinned]
    with file.open("a", encoding="utf-8") as end:
        end.writelines(f"{line}\n" for line in new)
    return len(new)


if __name__ == "__main__":
    print(f"Added {add_lines(PIN, asyncio.run(current_lines()))} lines to {PIN.name}")
    recording = PIN.with_name(f"recording-{latest_revision()}.json")
    if not recording.exists():
        recording.write_text(f"{as_text(asyncio.run(record()))}\n", encoding="utf-8")
        print(f"Added {recording.name}")
