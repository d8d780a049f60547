"""Checking and performing host actions, which effects and mods also use."""
