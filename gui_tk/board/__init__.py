"""A board on a canvas, for any game."""
