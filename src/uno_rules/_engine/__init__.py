"""The rules in motion: what is legal, and what each action does to a draft."""
