"""Erasing a player from every feature."""
