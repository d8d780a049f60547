"""What is kept of a game: the record, and the score sheet."""
