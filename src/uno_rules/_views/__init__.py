"""What one player may know, and the states that could lie behind it."""
