"""Two ways to keep a game's history: the record and the score sheet."""
