"""Rules compiled into tables, and the data of a game. Nothing here changes a game."""
