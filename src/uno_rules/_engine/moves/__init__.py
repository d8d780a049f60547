"""What each of a player's actions does."""
