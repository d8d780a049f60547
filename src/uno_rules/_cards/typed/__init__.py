"""Reads a card as people type it: "5 g", "r rev", "cervena 7"."""
