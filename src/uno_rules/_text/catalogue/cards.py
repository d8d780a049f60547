"""The names of colours and cards."""

from uno_rules._text.phrases import Sentence

CARD = Sentence("{color} {symbol}", note="A coloured card, such as red 5 or blue skip.")

COLORS = {
    color: Sentence(color, note="A colour. It is used alone and in the name of a card.")
    for color in ("red", "yellow", "green", "blue", "pink", "teal", "orange", "purple")
}
SYMBOLS = {
    symbol: Sentence(symbol, note="What players call this card. It is used with any colour.")
    for symbol in (
        *("skip", "reverse", "draw one", "draw two", "draw four", "draw five"),
        *("flip", "skip everyone", "discard all", "hit two"),
    )
}
WILDS = {
    symbol: Sentence(symbol, note="What players call this card, which has no colour.")
    for symbol in (
        *("wild", "wild draw two", "wild draw four", "wild draw six", "wild draw ten"),
        *("wild swap hands", "wild shuffle hands", "wild custom", "wild draw color"),
        *("wild reverse draw four", "wild color roulette", "wild attack"),
        *("wild reverse", "wild skip", "wild skip two", "wild target draw two", "wild forced swap"),
    )
}
