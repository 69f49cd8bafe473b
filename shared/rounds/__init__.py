"""Dealing and playing a round of any kind, and the public round."""
