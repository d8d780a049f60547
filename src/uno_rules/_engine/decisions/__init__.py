"""What a game can wait for. Each file has one kind of decision, and how it begins and ends."""
