"""Colours, fonts and sizes, and how Tk's widgets get them."""
