"""What players read: the catalogue of sentences, and the languages that say them."""
