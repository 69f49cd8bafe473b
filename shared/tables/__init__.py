"""Live tables and leagues, and their matches."""
