"""Starting with no token."""

import sys
from getpass import getpass

from dotenv import set_key

from bot.errors import HostError
from bot.host.config import ENV_FILE, bare_token
from bot.host.faults import PORTAL

STEPS = f"""\
Trailhand needs a Discord bot token. To get one:

  1. Open {PORTAL} and press New Application.
  2. On its Bot page, press Reset Token and copy the token. No privileged intent is needed.
  3. If people should also use the bot in DMs and other servers, tick User Install on the
     Installation page.
"""
_WITHOUT_TERMINAL = f"""\
Then set DISCORD_TOKEN in the environment or in a file named {ENV_FILE}, and start Trailhand again.
To try it without a token, run: trailhand demo"""

_SAVE = "s"
_DEMO = "d"
_QUIT = "q"


def _choice() -> str:
    while True:
        answer = input(f"[s] save a token in {ENV_FILE}, [d] open the demo without one, [q] quit: ")
        if (letter := answer.strip().lower()[:1]) in {_SAVE, _DEMO, _QUIT}:
            return letter


def _ask_token() -> str:
    while True:
        try:
            return bare_token(getpass("Paste the token (it will not show): "))
        except ValueError as error:
            print(f"That is not it: {error}.")


def _save(token: str) -> None:
    try:
        set_key(ENV_FILE, "DISCORD_TOKEN", token, quote_mode="never")
    except OSError as error:
        raise HostError(
            f"{ENV_FILE} could not be written ({error.strerror}):"
            " set DISCORD_TOKEN in the environment instead."
        ) from None
    print(f"Saved in {ENV_FILE.resolve()}. Start Trailhand from this folder to use it again.")


def obtain_token() -> str | None:
    """A token that has just been saved, or None if the demo was chosen instead."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise HostError(f"{STEPS}\n{_WITHOUT_TERMINAL}")
    print(STEPS)
    try:
        choice = _choice()
        if choice == _DEMO:
            return None
        if choice == _SAVE:
            _save(token := _ask_token())
            return token
    except EOFError:
        print()
    raise HostError(_WITHOUT_TERMINAL.replace("Then set", "When you have a token, set"))
