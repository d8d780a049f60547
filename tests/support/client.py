"""A frontend with no engine: it starts from one view and follows the events alone."""

import attrs

import uno_rules as uno

FOLLOWED = (
    *("names", "scores", "handicaps", "in_game", "in_round", "went_out", "knocked_out"),
    *("phase", "turn", "dealer", "direction", "round_number", "decision_id", "after_color"),
    *("color", "discard_pile", "draw_size", "hand_sizes", "penalty", "exposed", "give_to"),
    *("result", "winners", "ranking", "side", "backs", "draw_back", "hand", "visible_hands"),
    *("mods", "question"),
)


def table_of(view):
    return {name: getattr(view, name) for name in FOLLOWED}


class Client:
    def __init__(self, view):
        self.player, self.open_hands = view.player, view.rules.open_hands
        vars(self).update(table_of(view))

    def follow(self, event):
        if not (self._move_cards(event) or self._change_seats(event)):
            self._note(event)
        self.hand = () if self.player is None else self.visible_hands[self.player]

    def _move_cards(self, event):
        match event:
            case uno.RoundStarted(number, dealer, players, draw_size):
                self.round_number, self.dealer, self.in_round = number, dealer, players
                self.draw_size, self.discard_pile = draw_size, ()
                self.hand_sizes = (0,) * len(self.names)
                self.visible_hands = tuple(hand and () for hand in self.visible_hands)
                self.direction, self.color, self.result = 1, None, None
                self.went_out = self.knocked_out = ()
                if self.side:
                    self.side, self.backs = uno.Side.LIGHT, ((),) * len(self.names)
            case uno.FirstCardTurned(card):
                self.draw_size -= 1
                self.discard_pile = (card,)
            case uno.CardsDrawn(seat, _, count, index, cards, backs):
                assert index == self.hand_sizes[seat]
                self.draw_size -= count
                self._add(seat, count, cards, backs)
            case uno.Reshuffled(count):
                self.draw_size, self.discard_pile = count, self.discard_pile[-1:]
            case uno.CardPlayed(seat, card, index):
                self.discard_pile += (card,)
                self._remove(seat, [card], [index])
            case uno.CardsDiscarded(seat, cards, indexes):
                self._slip_under_top(cards)
                self._remove(seat, cards, indexes)
            case uno.HandDiscarded(seat, cards):
                self.discard_pile = cards + self.discard_pile
                self._remove(seat, cards, range(len(cards)))
            case uno.CardMoved():
                self._lift(event)
                self._land(event)
            case _:
                return False
        return True

    def _lift(self, moved):
        if moved.source == "draw_pile":
            self.draw_size -= 1
        elif moved.source == "discard_pile":
            assert self.discard_pile[moved.index] == moved.card
            self.discard_pile = _without(self.discard_pile, [moved.index])
        else:
            self._remove(moved.source, [moved.card], [moved.index])

    def _land(self, moved):
        if moved.to == "draw_pile":
            self.draw_size += 1
        elif moved.to == "discard_pile":
            self._slip_under_top((moved.card,))
        else:
            self._add(moved.to, 1, (moved.card,), (moved.back,))

    def _change_seats(self, event):
        match event:
            case uno.WentOut(seat, leaves_round):
                self.went_out += (seat,)
                self.in_round = _but(self.in_round, seat) if leaves_round else self.in_round
            case uno.KnockedOut(seat):
                self.in_round = _but(self.in_round, seat)
                self.knocked_out = tuple(sorted((*self.knocked_out, seat)))
            case uno.PlayerLeft(seat) | uno.Eliminated(seat):
                for name in ("in_game", "in_round", "went_out", "knocked_out"):
                    setattr(self, name, _but(getattr(self, name), seat))
                if self.open_hands == "partner":
                    self.visible_hands = tuple(
                        None if other != self.player and seat in (other, self.player) else hand
                        for other, hand in enumerate(self.visible_hands)
                    )
            case uno.PlayerJoined(seat, name, score, handicap):
                self.names += (name,)
                self.scores += (score,)
                self.handicaps += (handicap,)
                self.in_game += (seat,)
                self.in_round += (seat,)
                self.hand_sizes += (0,)
                self.visible_hands += (() if self.open_hands == "all" else None,)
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
            case uno.HandShown(seat, _, hand, partial=True) if hand is not None:
                assert set(hand) <= set(self.visible_hands[seat] or hand)
            case uno.HandShown(seat, _, hand) if hand is not None:
                assert len(hand) == self.hand_sizes[seat]
                assert self.visible_hands[seat] in (None, hand)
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
            case uno.ScoreAdjusted(scores=scores):
                self.scores = scores
            case uno.ModChanged():
                self.mods = mods_after(self.mods, event)
            case uno.RoundEnded(result, scores):
                self.result, self.scores = result, scores
            case uno.GameEnded(winners, ranking):
                self.winners, self.ranking = winners, ranking
            case uno.TurnChanged(seat, phase, decision_id, after_color, give_to, question):
                self.turn, self.phase, self.decision_id = seat, phase, decision_id
                self.after_color, self.give_to, self.question = after_color, give_to, question

    def _new_hands(self, event):
        self.visible_hands = event.hands
        self.backs = event.backs and tuple(backs or () for backs in event.backs)

    def _slip_under_top(self, cards):
        self.discard_pile = self.discard_pile[:-1] + cards + self.discard_pile[-1:]

    def _add(self, seat, count, faces, backs):
        self._edit(seat, count, lambda held: held + faces, lambda held: held + backs)

    def _remove(self, seat, cards, indexes):
        if (hand := self.visible_hands[seat]) is not None:
            assert [hand[index] for index in indexes] == list(cards)
        self._edit(seat, -len(cards), *[lambda held: _without(held, indexes)] * 2)

    def _edit(self, seat, change, edit_faces, edit_backs):
        """Change a hand's size, and whichever of its sides this client sees."""
        self.hand_sizes = _replaced(self.hand_sizes, seat, self.hand_sizes[seat] + change)
        if (hand := self.visible_hands[seat]) is not None:
            self.visible_hands = _replaced(self.visible_hands, seat, edit_faces(hand))
        if self.backs and seat != self.player:
            self.backs = _replaced(self.backs, seat, edit_backs(self.backs[seat]))


def mods_after(mods, changed):
    index, old, new = changed.index, changed.before, changed.after
    assert old is None or mods[index] == old
    return (*mods[:index], *([] if new is None else [new]), *mods[index + (old is not None) :])


def _replaced(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def _without(items, indexes):
    return tuple(item for index, item in enumerate(items) if index not in indexes)


def _but(seats, seat):
    return tuple(other for other in seats if other != seat)
