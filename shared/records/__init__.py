"""Ratings, personal records and the hall of fame."""
