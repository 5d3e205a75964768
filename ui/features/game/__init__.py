"""The game in progress, and the last result and finale that it has moved on from."""
