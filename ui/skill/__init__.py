"""Skill: rating the person's rounds in idle time, and the level that follows from them."""
