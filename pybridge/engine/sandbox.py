"""The processes in which bots, queries and exercises run."""

import os

from pybridge.engine import prolog_client
from pybridge.engine.finalizers import when_gone


class Sandbox:
    """One process, started by the first request that names its `id`, and ended with this object."""

    def __init__(self) -> None:
        self.id = os.urandom(16).hex()
        when_gone(self, "bots.dismiss", sandbox=self.id)

    def output(self) -> str:
        """What was printed during the last request, as whole lines, safe for a terminal."""
        text = printable(prolog_client.ask("bots.output", sandbox=self.id)["text"])
        return text if not text or text.endswith("\n") else text + "\n"

    def close(self) -> None:
        """Ends the process, with all that it remembers. A later request starts another."""
        prolog_client.ask("bots.dismiss", sandbox=self.id)


def printable(text: str) -> str:
    return "".join(char if char.isprintable() or char in "\n\t" else "?" for char in text)
