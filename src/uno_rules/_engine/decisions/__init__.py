"""What a game can wait for. Each file has all about one kind of decision."""
