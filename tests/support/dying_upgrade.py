"""The real bot, which is killed once its upgrade has rewritten $DOCUMENTS_LEFT documents."""

import os
import signal
from itertools import count

from bot.host import cli
from bot.store.migrations import rewriting


def main():
    converted = rewriting.converted
    left = count(int(os.environ["DOCUMENTS_LEFT"]), -1)

    def counted(*arguments):
        if not next(left):
            os.kill(os.getpid(), signal.SIGKILL)
        return converted(*arguments)

    rewriting.converted = counted
    cli.main()
