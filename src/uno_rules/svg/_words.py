"""Every word that a picture shows."""

WORDS = {
    "back": "a card, face down",
    "round": "Round {number}",
    "to_draw": "{count} to draw",
    "cards": "{count} cards",
    "points": "{count} points",
    "backs": "backs shown",
    "out": "out of the round",
    "exposed": "has not called UNO",
    "team": "team {number}",
    "left": "play goes left",
    "right": "play goes right",
    "prompt": "Waiting for {name}: {phase}",
}


def say(key: str, language: str, **values: object) -> str:
    return WORDS[key].format(**values)
