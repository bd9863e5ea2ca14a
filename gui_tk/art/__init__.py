"""Shapes that can be drawn at any size, and boards made of them. No Tk, and no game."""
