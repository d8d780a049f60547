"""What happened, in enough detail to animate from and to rebuild the table."""
