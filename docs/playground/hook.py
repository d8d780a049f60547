"""Builds the playground, and links the examples of the manual to it."""
