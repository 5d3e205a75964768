"""Stepping through a finished round."""
