"""A player that knows only what the game says to it."""
