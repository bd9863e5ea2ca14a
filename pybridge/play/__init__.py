"""Games, their states, and who plays them."""
