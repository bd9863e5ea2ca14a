"""The search of a student's file, beside ours."""

from collections.abc import Iterator
from pathlib import Path

from pybridge.engine import sandbox
from pybridge.engine.prolog_client import Json
from pybridge.message import Message
from pybridge.play.state import State
from pybridge.play.values import Move
from pybridge.trees.game_tree import GameNode, GameTree
from pybridge.trees.game_words import value_text
from pybridge.trees.tree import Player


class OwnTree(GameTree):
    """If the file searches positions of its own, and not the game's, there is no tree of `ours`.

    `parting` says where the two first differ, if they do: at `parted`, and in ours at
    `our_parted`. `fault` is what went wrong as it ran, and `output` what it printed.
    """

    def __init__(self, state: State, depth: int, names: list[int], file: str, reply: Json) -> None:
        super().__init__(state, reply["algorithm"], depth, names[0], reply)
        self.file = Path(file).name
        self.ours: GameTree | None = None
        self.fault = Message.from_json(reply["fault"]) if reply["fault"] else None
        self.output = sandbox.printable(reply["output"])
        self.parting: Message | None = None
        self.parted = self.our_parted = self.root
        if reply["ours"] is None:
            self.has_board, self.root.move = False, reply["name"]
            self.depth = max((len(node.path()) for node in self.inner_nodes()), default=0)
            return
        self.ours = GameTree(state, self.algorithm, depth, names[1], reply["ours"])
        self.our_parted = self.ours.root
        if parting := reply["parting"]:
            self.parting = Message.from_json(parting["words"])
            self.parted = self.mark(parting["path"])
            self.our_parted = self.ours.mark(parting["ours"])

    def close(self) -> None:
        super().close()
        if self.ours:
            self.ours.close()

    def opening(self, now: int, plies: int | None = None) -> set[GameNode]:
        return super().opening(now, plies).union(self.ours.opening(now, plies) if self.ours else ())

    def board(self, node: GameNode) -> tuple[str, Move | None]:
        return super().board(node) if self.ours else (node.move, None)

    def summary(self) -> Message:
        values = {
            "algorithm": self.algorithm,
            "file": self.file,
            "depth": self.depth,
            "value": value_text(self.root),
            "nodes": f"{self.nodes:,}",
            "ours": f"{self.ours.nodes:,}" if self.ours else "-",
            "cuts": f"{self.stops:,}",
            "verdict": self._verdict(),
        }
        return Message(
            "{algorithm} of {file} to depth {depth} gives {value}. "
            "Nodes: {nodes} (ours: {ours}). Cut-offs: {cuts}. {verdict}",
            values,
        )

    def _verdict(self) -> Message:
        if self.fault and self.parting:
            return Message("{parting} {fault}.", {"parting": self.parting, "fault": self.fault})
        if self.fault:
            return Message("{fault}.", {"fault": self.fault})
        if self.parting:
            return self.parting
        if self.ours is None:
            return Message("The positions are the file's own, so ours cannot search them.")
        if not (self.complete and self.ours.complete):
            return Message("The two searches agree as far as they are recorded.")
        if self.root.value != self.ours.root.value:
            return Message("The two searches visit the same nodes, and may break ties differently.")
        return Message("The two searches agree.")

    def as_text(self, player: Player[GameNode]) -> Iterator[str]:
        yield from [f"{self.file}:", *super().as_text(player)]
        if self.ours:
            yield from ["", "ours:", *self.ours.as_text(player)]

    def as_json(self, player: Player[GameNode]) -> Json:
        way = [node.move for node in self.parted.path()[1:]]
        own = {} if self.ours else {"game": None, "position": self.root.move}
        return (super().as_json(player) | own) | {
            "file": self.file,
            "parting": self.parting and {"moves": way, "text": str(self.parting)},
            "fault": self.fault and str(self.fault),
            "ours": self.ours and self.ours.as_json(player),
        }
