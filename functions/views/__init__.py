"""The replies that several functions give."""
