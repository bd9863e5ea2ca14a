"""What every part of the window stands on. It knows no game and no feature."""
