"""Items in DynamoDB or SQLite, and the few patterns that are built on them. It names no feature."""
