"""Saving and loading. Each shape is defined once, to write, read and describe it."""
