"""Widgets, keys and timers that any part of the window can use. They know no session."""
