"""The former name of `baselines`, which only `gaple.arena` still imports."""

from game.ai.baselines import GREEDY

__all__ = ["GREEDY"]
