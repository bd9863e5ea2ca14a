"""The main window around the board: its layout, menus, tabs and further windows."""
