"""The first screen, where a game is set up."""
