"""Practice boards, hints and the coach."""
