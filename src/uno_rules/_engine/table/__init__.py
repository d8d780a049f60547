"""The basic changes to the piles, the hands, the flow of play and the mods in force."""
