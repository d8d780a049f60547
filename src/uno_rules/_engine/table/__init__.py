"""Primitives: each changes the draft and notes its event together."""
