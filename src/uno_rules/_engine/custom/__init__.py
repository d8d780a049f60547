"""Running users' effects and mods, and applying what they yield."""
