"""Closing a round, and what it leaves: standings, histories and the archive."""
