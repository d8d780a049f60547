"""Every sentence that a player reads, in English, with named parameters.

Write each sentence so that a name or a card can be inserted unchanged. Other languages have
grammatical cases and genders, and we do not know those of a name or a card.
"""
