"""Cards, with their colours, their names and the built-in effects."""
