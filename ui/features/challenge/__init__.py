"""Deals that friends have sent."""
