"""The daily board."""
