"""Opening, saving and keeping games."""
