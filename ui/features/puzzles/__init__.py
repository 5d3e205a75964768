"""Puzzles: the shipped ones by theme, and a person's own mistakes."""
