"""A frontend with no engine: it starts from one view and follows the events alone."""

import attrs

import uno_rules as uno

FOLLOWED = (
    *(
        "names",
        "scores",
        "in_game",
        "in_round",
        "phase",
        "turn",
        "dealer",
        "direction",
        "round_number",
    ),
    *(
        "color",
        "discard_pile",
        "draw_size",
        "hand_sizes",
        "penalty",
        "exposed",
        "result",
        "winners",
    ),
    *("ranking", "decision_id", "side", "backs", "draw_back", "hand", "after_color"),
)


def table_of(view):
    return {name: getattr(view, name) for name in FOLLOWED}


class Client:
    def __init__(self, view):
        self.player = view.player
        vars(self).update(table_of(view))

    def follow(self, event):
        if not (self._move_cards(event) or self._change_seats(event)):
            self._note(event)

    def _move_cards(self, event):
        match event:
            case uno.RoundStarted(number, dealer, players, draw_size):
                self.round_number, self.dealer, self.in_round = number, dealer, players
                self.draw_size, self.discard_pile, self.hand = draw_size, (), ()
                self.hand_sizes = (0,) * len(self.names)
                self.direction, self.color, self.result = 1, None, None
                if self.side:
                    self.side, self.backs = uno.Side.LIGHT, ((),) * len(self.names)
            case uno.FirstCardTurned(card):
                self.draw_size -= 1
                self.discard_pile = (card,)
            case uno.CardsDrawn(seat, _, count, index, cards, backs):
                assert index == self.hand_sizes[seat]
                self.draw_size -= count
                self._edit(
                    seat, count, lambda held: held + (cards if seat == self.player else backs)
                )
            case uno.Reshuffled(count):
                self.draw_size, self.discard_pile = count, self.discard_pile[-1:]
            case uno.CardPlayed(seat, card, index):
                self.discard_pile += (card,)
                self._edit(seat, -1, lambda held: _without(held, [index]))
            case uno.CardsDiscarded(seat, cards, indexes):
                self.discard_pile = self.discard_pile[:-1] + cards + self.discard_pile[-1:]
                self._edit(seat, -len(cards), lambda held: _without(held, indexes))
            case uno.HandDiscarded(seat, cards):
                self.discard_pile = cards + self.discard_pile
                self._edit(seat, -len(cards), lambda held: ())
            case _:
                return False
        return True

    def _change_seats(self, event):
        match event:
            case uno.WentOut(seat, leaves_round=True) | uno.KnockedOut(seat):
                self.in_round = tuple(other for other in self.in_round if other != seat)
            case uno.PlayerLeft(seat) | uno.Eliminated(seat):
                self.in_round = tuple(other for other in self.in_round if other != seat)
                self.in_game = tuple(other for other in self.in_game if other != seat)
            case uno.PlayerJoined(seat, name, score):
                self.names += (name,)
                self.scores += (score,)
                self.in_game += (seat,)
                self.in_round += (seat,)
                self.hand_sizes += (0,)
                self.backs = self.backs and (*self.backs, ())
                if result := self.result:
                    self.result = attrs.evolve(
                        result, points=(*result.points, 0), hands=(*result.hands, ())
                    )
            case _:
                return False
        return True

    def _note(self, event):
        match event:
            case uno.HandsMoved():
                self.hand_sizes = event.hand_sizes
                self._new_hands(event)
            case uno.Flipped(side, discard_pile):
                self.side, self.discard_pile = side, discard_pile
                self._new_hands(event)
            case uno.DrawBackChanged(card):
                self.draw_back = card
            case uno.ColorChosen(color=color) | uno.ColorChanged(color):
                self.color = color
            case uno.DirectionChanged(direction):
                self.direction = direction
            case uno.PenaltyChanged(penalty=penalty):
                self.penalty = penalty
            case uno.ExposureChanged(seat):
                self.exposed = seat
            case uno.RoundEnded(result, scores):
                self.result, self.scores = result, scores
            case uno.GameEnded(winners, ranking):
                self.winners, self.ranking = winners, ranking
            case uno.TurnChanged(seat, phase, decision_id, after_color):
                self.turn, self.phase, self.decision_id, self.after_color = (
                    seat,
                    phase,
                    decision_id,
                    after_color,
                )

    def _new_hands(self, event):
        self.hand = () if self.player is None else event.hands[self.player]
        self.backs = event.backs and tuple(backs or () for backs in event.backs)

    def _edit(self, seat, change, edit):
        """Change a hand's size, and whichever of its faces this client sees."""
        self.hand_sizes = _replaced(self.hand_sizes, seat, self.hand_sizes[seat] + change)
        if seat == self.player:
            self.hand = edit(self.hand)
        elif self.backs:
            self.backs = _replaced(self.backs, seat, edit(self.backs[seat]))


def _replaced(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def _without(items, indexes):
    return tuple(item for index, item in enumerate(items) if index not in indexes)
