"""A board on a canvas, for any game that has a style in `gui_tk.art`."""
