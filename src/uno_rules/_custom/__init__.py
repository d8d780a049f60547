"""The bases of users' own effects and mods, and the fields that those may have."""
