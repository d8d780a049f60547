"""Every sentence that a player reads, in English, with named parameters.

Word a sentence so that a name or a card can stand in it unchanged: other languages have cases and
genders, and we know neither.
"""
