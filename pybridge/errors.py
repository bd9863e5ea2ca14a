"""The errors that Clauseboard raises on purpose."""

from pybridge.message import Message


class ClauseboardError(Exception):
    """Something cannot be done. The text is one line that names the cause."""

    def __init__(self, message: Message | str) -> None:
        super().__init__(message)
        self.message = (
            message if isinstance(message, Message) else Message("{text}", {"text": message})
        )


class PrologMissing(ClauseboardError):
    """SWI-Prolog is not installed, or cannot be started."""


class InvalidPosition(ClauseboardError, ValueError):
    """A position is unreadable or impossible."""


class IllegalMove(ClauseboardError, ValueError):
    """A move cannot be played."""


class UnreadableMove(IllegalMove):
    """The text is not a move at all."""


class AmbiguousMove(IllegalMove):
    """The text fits more than one legal move."""


BY_KIND: dict[str, type[ClauseboardError]] = {
    "invalid_position": InvalidPosition,
    "illegal_move": IllegalMove,
    "unreadable_move": UnreadableMove,
    "ambiguous_move": AmbiguousMove,
}
