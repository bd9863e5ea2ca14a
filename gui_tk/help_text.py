"""What the Help window says."""

from __future__ import annotations

from typing import NamedTuple

from gui_tk.shell.i18n import _


class Section(NamedTuple):
    """`example` names a picture in art/examples.py."""

    title: str
    text: str
    example: str | None = None


def checkers_rules(game: str) -> list[Section]:
    if game == "hunting":
        aim = _(
            "White, the love-struck hunter, moves first. Take all of the other side's pieces to "
            "win. If a side has pieces but no move, the game is a draw."
        )
        capture = _("A man may capture backward too.")
        king = _(
            "A man that ends its move on the far row becomes an angry king. If it can jump on "
            "from there, it must, and it stays a man."
        )
    else:
        aim = _(
            "Black moves first. You win when the other side has no pieces left, or has no move."
        )
        capture = _("A man only captures forward.")
        king = _("A man that reaches the far row is crowned, and that ends its move.")
    jump = _(
        "Jump over an enemy piece next to yours, to the empty square behind it. Capture is "
        "compulsory, and goes on while the same piece can jump again. You may choose any "
        "capture, not only the longest."
    )
    royal = _("A king steps and captures along any diagonal, one square at a time.")
    draws = _(
        "The game is drawn when the same position stands a third time, or after 40 moves by each "
        "side with no capture and no man moved."
    )
    return [
        Section(_("The aim"), aim),
        Section(_("Steps"), _("A man steps one square diagonally forward."), "step"),
        Section(_("Captures"), f"{jump} {capture}", "capture"),
        Section(_("Kings"), f"{king} {royal}", "king"),
        Section(_("Draws"), draws),
    ]


def anima_rules() -> list[Section]:
    return [
        Section(
            _("The aim"),
            _(
                "Be the first to bring all your pieces into the house opposite yours. A turn is "
                "one action with one piece. No piece enters the black core, or any house but its "
                "own and its goal. You pass only when you have no action."
            ),
        ),
        Section(
            _("Earth, the square, blocks"),
            _(
                "Every piece can step to a free cell next to it, marked with a green dot. Earth "
                "does nothing more, but an ordinary fire cannot push it."
            ),
            "step",
        ),
        Section(
            _("Fire, the triangle, pushes"),
            _(
                "Fire pushes an enemy next to it straight away, and takes its cell: fire by one "
                "cell and air by two, if those cells are free. A push is marked with a red "
                "frame; point at it to see where the enemy lands. A fire that pushes a fire "
                "rests (z), and may not push on its next turn, unless the other was resting."
            ),
            "push",
        ),
        Section(
            _("Air, the circle, jumps"),
            _(
                "Air jumps over one enemy next to it, to the free cell straight behind, marked "
                "with a violet diamond. It cannot jump its own side, and there are no chains."
            ),
            "jump",
        ),
        Section(
            _("Empowered pieces"),
            _(
                "On a warzone cell of its own colour a piece wears a golden star. Fire on pink "
                "can push earth. Earth on dark yellow cannot be jumped. Air on sky blue is "
                "pushed only one cell."
            ),
            "empowered",
        ),
        Section(
            _("Trio"),
            _(
                "Each corner of the core has an element. Put your two other elements next to it, "
                "and you have a Trio. While it stands, a piece that acts within the warzone may "
                "act once more, but may not end where it began."
            ),
            "trio",
        ),
        Section(
            _("Draws"),
            _(
                "The game is drawn when the same position stands a third time, or after 60 "
                "rounds in which nobody comes nearer to their goal than ever before."
            ),
        ),
        Section(
            _("A long march"),
            _(
                "Click a piece and then a far cell, and it marches there turn by turn. It stops "
                'when an enemy comes next to it or the way is blocked. "Play for me" lets the '
                "computer move for you until you stop it."
            ),
        ),
    ]


def controls() -> list[Section]:
    return [
        Section(
            _("With the mouse"),
            _(
                "Click a piece and then a marked cell, or drag it there. Click a multiple "
                "capture one jump at a time. On the star board the wheel zooms, and dragging "
                "the board moves it."
            ),
        ),
        Section(
            _("With the keyboard"),
            _(
                "The arrow keys move a cursor over the board, Enter or Space clicks, and Escape "
                "puts the piece down. F2 lets you type a move. Page Up and Page Down go through "
                "the game. F10 opens the menus, which show the other keys."
            ),
        ),
    ]
