"""Running users' effects and mods."""
