"""The looks of the games."""
