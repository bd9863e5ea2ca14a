"""Hunting's faces. They are drawn, because no emoji font can be counted on."""

import math
from typing import NamedTuple

from gui_tk.art.shapes import Disc, Figure, Poly, arc, crown, line, moved


class Skin(NamedTuple):
    rim: str
    shade: str
    body: str
    shine: str
    ink: str
    crown: str


SUNNY = Skin("#8a5200", "#f7a823", "#ffd43b", "#ffe680", "#5c2b00", "#ef3d4e")
SLATE = Skin("#d5def2", "#46526b", "#63718f", "#7c8baa", "#0a0c14", "#e9f1ff")


def head(skin: Skin) -> Figure:
    return (
        Disc(0.01, 0.045, 0.41, "#00000066"),
        Disc(0, 0, 0.4, skin.shade, skin.rim, 0.02),
        Disc(0, -0.026, 0.362, skin.body),
        Poly(arc(0, -0.225, 0.21, 0.13, 0, 360), skin.shine),
    )


def heart() -> Figure:
    """One unit wide."""
    points = tuple(
        (
            math.sin(t) ** 3 / 2,
            (5 * math.cos(2 * t) + 2 * math.cos(3 * t) + math.cos(4 * t) - 13 * math.cos(t)) / 32,
        )
        for t in (math.tau * i / 48 for i in range(48))
    )
    return Poly(points, "#ec1f45", "#a50d2b", 0.04), Disc(-0.24, -0.17, 0.075, "#ffc2cd")


def love_struck() -> Figure:
    mouth = arc(0, 0.1, 0.2, 0.195, 0, 180)
    tongue = arc(0, 0.1, 0.19, 0.185, 52, 128) + arc(0, 0.255, 0.115, 0.055, 190, 350)
    return (
        *head(SUNNY),
        *moved(heart(), -0.165, -0.115, 0.29),
        *moved(heart(), 0.165, -0.115, 0.29),
        Poly(mouth, SUNNY.ink, SUNNY.ink, 0.02),
        Poly(tongue, "#ff6b7f"),
    )


def cool() -> Figure:
    lens = (
        Poly(arc(0, -0.15, 0.145, 0.19, 0, 180), SLATE.ink, SLATE.ink, 0.03),
        line([(-0.035, -0.12), (-0.08, -0.06)], "#8fe3ff", 0.028),
        line([(0.03, -0.12), (-0.035, -0.03)], "#8fe3ff", 0.014),
    )
    return (
        *head(SLATE),
        line([(-0.345, -0.145), (0.345, -0.145)], SLATE.ink, 0.05),
        *moved(lens, -0.175, 0),
        *moved(lens, 0.175, 0),
        line(arc(0.01, 0.09, 0.2, 0.155, 18, 135), "#ffffff", 0.042),
    )


def angry(skin: Skin) -> Figure:
    """A king keeps its side's colour, and each side has a crown of its own."""
    eyes: Figure = ()
    for side in (-1, 1):
        eyes += (
            Disc(side * 0.15, -0.02, 0.085, "#ffffff", skin.ink, 0.012),
            Disc(side * 0.135, -0.005, 0.045, "#c2102c"),
            line([(side * 0.28, -0.16), (side * 0.05, -0.055)], skin.ink, 0.07),
        )
    snarl = (
        Poly(arc(0, 0.27, 0.18, 0.135, 180, 360), "#ffffff", skin.ink, 0.03),
        *(line([(x, 0.15), (x, 0.27)], skin.ink, 0.016) for x in (-0.06, 0.06)),
    )
    face = moved((*head(skin), *eyes, *snarl), 0, 0.075, 0.93)
    return (*face, *moved(crown(skin.crown), 0, -0.19, 0.97))
