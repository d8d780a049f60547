"""Reading what a player types: "wild blue uno", "r7 b7 @Bo", "catch Žofka"."""
