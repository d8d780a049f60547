"""Actions as words: the label of a button, and reading "wild blue uno" or "catch Žofka"."""
