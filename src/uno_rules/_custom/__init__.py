"""Users' own effects and mods: their bases, their fields, and those that come ready-made."""
