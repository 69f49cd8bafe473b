"""The operator's banner, pause and word edits."""
