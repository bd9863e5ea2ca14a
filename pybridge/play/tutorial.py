"""A game's tutorial. Prolog has its positions and words, and says which moves meet a goal."""

from typing import NamedTuple

from pybridge.play.rules import Rules
from pybridge.play.state import State
from pybridge.play.values import Move


class Task(NamedTuple):
    """What the learner is to do in one move, and the rivals' moves after it."""

    words: str
    replies: list[str]


class Lesson(NamedTuple):
    """Played by the rules of the built-in `game`, from the position `start`."""

    title: str
    game: str
    start: str
    tasks: list[Task]
    moral: str

    def solutions(self, task: int, state: State) -> list[Move]:
        """The legal moves that do what the task with this index asks."""
        texts = state.ask("board.solutions", title=self.title, task=task)["moves"]
        return [move for move in state.legal_moves if move.text in texts]


def lessons(rules: Rules) -> list[Lesson]:
    rows = rules.ask("board.tutorial")["lessons"]
    return [Lesson(**row | {"tasks": [Task(*task) for task in row["tasks"]]}) for row in rows]
