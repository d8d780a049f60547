"""The text that a frontend gets: prompts, labels, explanations, settings and transcripts."""

import pickle
from gettext import NullTranslations

import attrs
import pytest

import uno_rules as uno
from tests.support.tables import after, cards, first_card, table, with_cards
from uno_rules import AskForCard, CardSpec, Challenge, ChooseColor, Draw, Give, Leave, Pass, Play
from uno_rules import effects as fx

NAMES = ["Ada", "Bo", "Cy"]
OPTIONS = {option.name: option for option in uno.OPTIONS}


def at(hands, *actions, **settings):
    return after(table(hands, names=NAMES, **settings), *actions)


PLAIN = at("R1 B2 B3 | G1 G2 | Y1")
DRAWN = at("B1 B2 | G1 | Y1", Draw(0), draws="R9")
FOUR = at("W+4 B1 B2 | G1 G2 | Y1", Play(0, "W+4", color="red"))
STACK = at("R+2 B1 B2 | G+2 G1 G2 | Y1", Play(0, "R+2"), Play(1, "G+2"), stacking="same")
ROULETTE = at(
    "wild_color_roulette R1 R2 | G1 | Y1", Play(0, "wild color roulette"), rules=uno.NO_MERCY
)
JUMP = at("R1 B1 B2 | G1 | R1 Y1 Y2", Play(0, "R1"), jump_in=True)
EXPOSED = at("R1 B1 | G1 | Y1", Play(0, "R1"), handicaps={0: uno.Handicap(uno_penalty=1)})
IN_SET = at("R1 B1 B2 | G1 | Y1", Play(0, "R1", more=True), multi_play="same_number")
ASKED = after(PLAIN, AskForCard(1, 2))


@pytest.mark.parametrize(
    ("state", "seat", "parts"),
    [
        (PLAIN, 0, ["your turn", "play a card or draw 1"]),
        (PLAIN, 1, ["It is Ada's turn"]),
        (PLAIN, None, ["It is Ada's turn"]),
        (DRAWN, 0, ["play red 9 or keep red 9"]),
        (FOUR, 1, ["owe 4 cards", "draw 4 or challenge Ada", "2 more"]),
        (FOUR, 2, ["Bo", "4 cards"]),
        (ROULETTE, 1, ["Name a colour", "draw until you get it", "miss your turn"]),
        (ROULETTE, 0, ["Bo", "draw until"]),
        (JUMP, 2, ["It is Bo's turn", "jump in with red 1"]),
        (EXPOSED, 0, ["Call UNO", "draw 1 card."]),
        (EXPOSED, 2, ["Ada has not called UNO"]),
        (IN_SET, 0, ["next card of your set"]),
        (ASKED, 1, ["give to Cy"]),
        (ASKED, 0, ["Bo", "to Cy"]),
        (after(PLAIN, AskForCard(1, "discard_pile")), 1, ["discard"]),
        (at("R1 | G1 | Y1", Play(0, "R1")), 0, ["you deal next"]),
        (after(PLAIN, Leave(2)), 2, ["no longer in the game", "It is Ada's turn"]),
        (
            at("R1 | G1 | Y1", Play(0, "R1"), play_on=True, target_score=None),
            0,
            ["out of this round"],
        ),
        (at("R1 | G1 | Y1", Play(0, "R1"), target_score=None), 0, ["Ada wins the game"]),
    ],
)
def test_a_prompt_says_what_is_awaited_and_at_stake(state, seat, parts):
    prompt = uno.view_for(state, seat).prompt()
    assert [part for part in parts if part not in prompt] == []


def test_a_prompt_offers_only_what_is_legal_and_tells_no_secret():
    assert uno.view_for(STACK, 2).prompt() == "You owe 4 cards: draw 4."
    assert "red 9" not in uno.view_for(DRAWN, 1).prompt()
    assert "take your turn" in uno.view_for(first_card("wild"), 1).prompt()


STEAL = with_cards(CardSpec("red 7", copies=2, points=7, effects=[fx.StealCard()]))


@pytest.mark.parametrize(
    ("state", "action", "label"),
    [
        (PLAIN, Draw(0), "draw 1"),
        (STACK, Draw(2), "draw 4"),
        (at("B1 | G1 | Y1", drawing="until_playable"), Draw(0), "draw until you can play"),
        (at("B1 | G1 | Y1", rest_to=2), Draw(0), "end your turn"),
        (DRAWN, Pass(0), "keep red 9"),
        (FOUR, Challenge(1), "challenge Ada"),
        (ROULETTE, ChooseColor(1, "blue"), "name blue, draw until blue"),
        (JUMP, Play(2, "R1"), "jump in with red 1"),
        (IN_SET, Play(0, "B1", uno=True), "play blue 1, call UNO"),
        (ASKED, Give(1, "G1"), "give green 1 to Cy"),
        (
            at("R7 B1 | G1 | Y1", seven_zero=True),
            Play(0, "R7", target=1),
            "play red 7, swap hands with Bo",
        ),
        (at("R7 B1 | G1 | Y1", rules=STEAL), Play(0, "R7", target=1), "play red 7, choose Bo"),
    ],
)
def test_a_label_knows_the_table(state, action, label):
    assert uno.view_for(state, action.player).label(action) == label


def test_a_label_does_not_tell_another_player_the_drawn_card():
    assert uno.view_for(DRAWN, 1).label(Pass(0)) == "pass"


def test_every_host_action_describes_itself():
    said = {
        Leave(1): "take Bo out of the game",
        uno.Join("Di"): "let Di join",
        uno.ForceDraw(1, 1): "make Bo draw 1 card",
        uno.ForceDraw(
            1, 9, until=["R1", "B1"]
        ): "make Bo draw until red 1 or blue 1, 9 cards at most",
        uno.MoveCard("R1", 0, "draw_pile"): "move red 1 from Ada onto the draw pile",
        uno.ShowHand(0, 1): "show Ada's hand to Bo",
        uno.ShowHand(0, "all"): "show Ada's hand to everyone",
        AskForCard(0, 2): "ask Ada for a card to go to Cy",
        uno.AdjustScore(0, -5): "take 5 points from Ada",
        uno.EndGame(): "end the game",
    }
    assert {action: action.describe(NAMES) for action in said} == said
    assert uno.view_for(PLAIN, None).label(uno.EndGame()) == "end the game"


@pytest.mark.parametrize(
    ("rules", "card", "said", "unsaid"),
    [
        (uno.CLASSIC, "red 7", "worth 7 points", "swaps"),
        (uno.PARTY, "red 7", "swaps hands", "symbol"),
        (uno.CLASSIC, "W+4", "can be challenged", "answered"),
        (uno.Rules(bluffing="forbidden"), "W+4", "cannot be played while holding", "challenged"),
        (uno.Rules(bluffing="free", stacking="any"), "W+4", "can be answered", "holding"),
        (uno.Rules(stacking="same_no_wilds"), "W+4", "draw 4", "answered"),
        (uno.Rules(penalty_skips=False), "R+2", "takes a turn as usual", "misses"),
        (uno.Rules(deflect=True), "RR", "send a penalty back", "pass a penalty on"),
        (uno.Rules(two_player_reverse="reverse"), "RR", "reverses the direction", "again"),
        (uno.Rules(finish_on="no_wild"), "W", "cannot be played as a last card", "together"),
        (uno.Rules(multi_play="same_number"), "R1", "together", "last card"),
        (uno.Rules(scoring="rounds_won", target_score=3), "R1", "same colour or number", "point"),
        (uno.NO_MERCY, "wild color roulette", "name a colour and draw", "its player names"),
        (uno.NO_MERCY, "wild reverse draw four", "who plays it gets the penalty", "again"),
        (uno.NO_MERCY.replace(penalty_skips=False), "wild color roulette", "misses", "as usual"),
        (STEAL, "red 7", "takes a card at random", "swaps"),
    ],
)
def test_a_card_is_explained_under_the_tables_own_rules(rules, card, said, unsaid):
    assert said in rules.explain(card)
    assert unsaid not in rules.explain(card)


def test_a_custom_effect_is_explained_by_its_name_or_its_own_words():
    @attrs.frozen
    class HotPotato(fx.CustomEffect):
        pass

    @attrs.frozen
    class Red(fx.CustomEffect):
        def describe(self, *, language):
            return {"en": f"Everyone shows a {uno.Card('red', '5').describe(language=language)}."}[
                language
            ]

    rules = with_cards(CardSpec("wild x", copies=1, points=1, effects=[HotPotato(), Red()]))
    fire = uno.Language("en", words={"red": "fire"})
    assert "hot potato. Everyone shows a fire 5." in rules.explain("wild x", language=fire)
    assert "hot potato" in rules.describe()
    with pytest.raises(uno.UnoError, match=r"Red\.describe"):
        rules.explain("wild x", language=uno.Language("eo", translations=NullTranslations()))


def test_a_sorted_hand_is_grouped_by_colour_with_wilds_last():
    rules = with_cards(CardSpec("red zap", copies=1, points=1))
    hand = cards("W B1 red_zap Y9 RS W+4 R3 Y0", rules)
    assert tuple(sorted(hand, key=rules.sort_key)) == cards("R3 RS red_zap Y0 Y9 B1 W W+4", rules)
    assert sorted(["wild", "teal 1", "pink 9"], key=uno.FLIP.sort_key) == [
        "pink 9",
        "teal 1",
        "wild",
    ]


def test_every_option_and_choice_has_a_label_of_its_own():
    assert len({option.label() for option in uno.OPTIONS}) == len(uno.OPTIONS)
    for option in uno.OPTIONS:
        assert option.describe() == option.help
        labels = {option.label(choice) for choice in option.choices}
        assert len(labels) == len(option.choices)
        assert not any("_" in label for label in labels)
    assert [OPTIONS["target_score"].label(value) for value in (200, "none")] == ["200", "None"]
    with pytest.raises(uno.RulesError, match="not 'often'"):
        OPTIONS["stacking"].label("often")


@pytest.mark.parametrize(
    ("settings", "options"),
    [
        ({"hand_size": 0}, ("hand_size",)),
        ({"rounds": "many"}, ("rounds",)),
        ({"jump_in": 3}, ("jump_in",)),
        ({"stacking": "often"}, ("stacking",)),
        ({"hand_limit": 7}, ("hand_limit", "hand_size")),
        ({"play_on": True}, ("play_on", "target_score")),
        ({"open_hands": "partner"}, ("open_hands", "partners")),
        ({"scoring": "rounds_won"}, ("target_score", "scoring")),
        ({"partners": True, "scoring": "elimination"}, ("partners", "scoring")),
        ({"deck": "flip", "action_cards": False}, ("action_cards", "deck")),
        ({"hand_size": 60}, ("hand_size", "deck")),
    ],
)
def test_refused_settings_name_their_options_and_read_without_python(settings, options):
    for make in (lambda: uno.Rules(**settings), lambda: uno.from_dict(settings, uno.Rules)):
        with pytest.raises(uno.RulesError) as caught:
            make()
        error = pickle.loads(pickle.dumps(caught.value))
        assert error.options == options
        assert OPTIONS[options[0]].label() in error.describe()
        assert not any(syntax in error.describe() for syntax in ("=", "_", "None", "True", "Rules"))


def test_a_refusal_keeps_its_words_through_a_pickle_and_its_two_fields():
    fire = uno.Language("en", words={"Red": "fire", "blue": "ice", "wild": "Joker"})
    refusal = pickle.loads(pickle.dumps(uno.why_illegal(PLAIN, Play(0, "B2"))))
    with pytest.raises(uno.IllegalActionError) as caught:
        uno.Record(PLAIN, [Play(0, "B2")])
    said = "ice 2 does not match fire 5: play a fire card, a 5 or a Joker"
    assert refusal.describe(language=fire) == said
    assert pickle.loads(pickle.dumps(caught.value)).describe(language=fire) == said
    assert attrs.astuple(refusal) == ("no_match", refusal.describe())
    assert uno.Refusal(refusal.reason, "no").describe(language=fire) == "no"


def test_words_rename_a_colour_a_symbol_or_one_card_and_never_str_or_json():
    words = uno.Language("en-GB", words={"red": "fire", "skip": "nap", "blue 1": "Pirate's {Hook}"})
    said = [card.describe(language=words) for card in cards("RS BS B1 B2")]
    assert said == ["fire nap", "blue nap", "Pirate's {Hook}", "blue 2"]
    assert uno.Color.RED.describe(language=words) == "fire"
    view = uno.view_for(PLAIN, 0)
    assert "fire 5 on top" in view.describe(language=words)
    assert view.describe() == str(view)
    assert "fire" not in str(view) + uno.dumps(view)


@pytest.mark.parametrize("language", ["xx", "", "german", None, 5, ["de"]])
def test_an_unknown_language_is_refused_with_the_list(language):
    with pytest.raises(uno.UnoError, match="en, sk, de, es, pt or zh"):
        uno.view_for(PLAIN, 0).prompt(language=language)


@pytest.mark.parametrize(
    "settings", [{"words": ["red"]}, {"words": {"red": ""}}, {"translations": {}}]
)
def test_a_language_takes_only_words_and_gettext_translations(settings):
    with pytest.raises(uno.UnoError, match="must"):
        uno.Language("en", **settings)


def test_a_translation_with_a_parameter_that_its_sentence_lacks_is_named():
    class Careless(NullTranslations):
        def gettext(self, message):
            return "{spieler} behält."

    with pytest.raises(uno.UnoError, match=r"has \{spieler\}"):
        uno.Passed(0).describe(NAMES, language=uno.Language("de", translations=Careless()))


def test_a_transcript_tells_the_game_round_by_round():
    start = table("R1 | G9", names=["Ada", "Bo"], rules=uno.KIDS, target_score=50)
    first, second = uno.Record(start, [Play(0, "R1"), uno.Deal(0)]).transcript().split("\n\n")
    assert first.splitlines() == [
        "Ada plays red 1.",
        "Ada goes out.",
        "Ada wins the round: Ada scores 9 for a total of 9.",
    ]
    assert second.startswith("Ada deals round 2.\nBo is dealt 7 cards: ")


def test_the_direction_is_told_as_on_a_clock():
    said = [uno.DirectionChanged(direction).describe(NAMES) for direction in (1, -1)]
    assert said == ["Play now goes clockwise.", "Play now goes anticlockwise."]


def test_an_unknown_preset_is_refused_in_the_players_language():
    with pytest.raises(uno.RulesError) as caught:
        uno.from_dict({"preset": "chess"}, uno.Rules)
    assert "oder" in caught.value.describe(language="de")
    assert "no_mercy" in caught.value.describe(language="de")
