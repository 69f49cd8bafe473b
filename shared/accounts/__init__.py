"""Names, guests, bans and quotas."""
