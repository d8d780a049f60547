import importlib
import json
import mimetypes
import re
import socket
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from starlette.testclient import TestClient
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import uno_rules as uno
from tests.examples.conftest import EXAMPLES, token_of
from uno_rules import mods, svg
from uno_rules.bots import heuristic_bot, opponent
from uno_rules.rooms import Room

WEB = EXAMPLES / "web"


def post(server, path, body):
    request = Request(
        server.url + path, json.dumps(body).encode(), {"content-type": "application/json"}
    )
    try:
        with build_opener(ProxyHandler({})).open(request) as reply:
            return json.load(reply)
    except HTTPError as error:
        with error:
            return json.load(error)


class Browser:
    def __init__(self, socket):
        self.socket = socket

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def wait_until(self, holds):
        while not holds(message := json.loads(self.socket.recv(timeout=30))):
            pass
        return message

    def wait_for(self, key):
        return self.wait_until(lambda message: key in message)[key]

    def act(self, action, view):
        self.send(do="act", action=uno.to_dict(action), decision_id=view["decision_id"])


@contextmanager
def browser(server, table, token=None):
    address = f"ws://127.0.0.1:{server.port}/api/tables/{table}"
    with connect(address, proxy=None, max_queue=None) as socket:
        client = Browser(socket)
        client.send(token=token)
        yield client


def two_people(server, **settings):
    made = post(server, "/api/tables", {"name": "Ada", "rules": {"preset": "kids"}, **settings})
    return (
        made["table"],
        made["token"],
        post(server, f"/api/tables/{made['table']}/seats", {"name": "Bo"})["token"],
    )


def play_to_the_end(server, rules):
    """Ada and three bots. Returns the last message."""
    made = post(server, "/api/tables", {"name": "Ada", "rules": rules})
    never_catches = opponent("normal", catch_rate=0)  # A bot might be quicker.
    with browser(server, made["table"], made["token"]) as ada:
        for request in ("add_bot", "add_bot", "add_bot", "start"):
            ada.send(do=request)
        while True:
            message = ada.wait_until(
                lambda m: "view" in m or m.get("reason", "too_late") != "too_late"
            )
            if (data := message["view"])["is_over"]:
                return message
            if data["turn"] == 0:
                ada.act(never_catches(uno.from_dict(data, uno.View), Random(0)), data)


def test_a_game_of_several_rounds_is_played_against_bots(server):
    last = play_to_the_end(server, {"hand_size": 2, "target_score": 200})
    assert last["result"]["rows"][0]["total"] == max(last["view"]["scores"]) >= 200


HOUSE_RULES = [
    {"multi_play": "same_symbol", "stacking": "matching", "penalty_skips": False},
    {"partners": True, "open_hands": "partner", "stacking": "same_no_wilds"},
    {"preset": "flip", "open_hands": "all", "rounds": 2},
    {"scoring": "rounds_won", "target_score": 2},
    {"play_on": True, "deflect": True},
    {"stacking": "any", "mods": [{"type": "stack_limit", "n": 4}, {"type": "skip_answers_skip"}]},
]


@pytest.mark.parametrize("rules", [*({"preset": p} for p in uno.PRESETS), *HOUSE_RULES], ids=str)
def test_presets_and_house_rules_are_played_to_a_result(server, rules):
    last = play_to_the_end(server, {"hand_size": 3, "target_score": None, **rules})
    first = [row["name"] for row in last["result"]["rows"] if row["place"] == 1]
    assert first == [last["names"][seat] for seat in last["view"]["winners"]] != []


def test_each_browser_gets_only_its_view_and_acts_only_for_its_tokens_seat(server):
    table, *tokens = two_people(server)
    with (
        browser(server, table, tokens[0]) as ada,
        browser(server, table, tokens[1]) as bo,
        browser(server, table, "guess") as guest,
    ):
        bo.wait_until(lambda message: message["host"] == 0)
        bo.send(do="start")
        assert "only the host" in bo.wait_for("error")
        ada.send(do="start")
        views = [client.wait_for("view") for client in (ada, bo, guest)]
        assert [(view["player"], len(view["hand"])) for view in views] == [
            (0, 7),
            (1, 7),
            (None, 0),
        ]
        view = views[0]
        awaited, other = (ada, bo) if view["turn"] == 0 else (bo, ada)
        for client in (other, guest):
            client.act(uno.Draw(view["turn"]), view)
        assert other.wait_for("reason") == "not_your_seat"
        assert "take a seat" in guest.wait_for("error")
        awaited.act(uno.Leave(view["turn"]), view)
        assert "not a type of Action" in awaited.wait_for("error")
        awaited.act(uno.Draw(view["turn"]), view)
        awaited.act(uno.Draw(view["turn"]), view)
        assert awaited.wait_for("reason") == "too_late"


def test_the_timer_acts_for_a_player_who_does_not(server):
    table, token, _ = two_people(server, turn_seconds=1)
    with browser(server, table, token) as ada:
        ada.send(do="start")
        first, second = ada.wait_for("view"), ada.wait_until(lambda message: "view" in message)
    assert second["view"]["hand_sizes"][first["turn"]] == 8
    assert second["timed_out"] == first["turn"]


def test_a_game_survives_a_killed_server_and_people_come_and_go(server):
    table, token, _ = two_people(server)
    with browser(server, table, token) as ada:
        ada.send(do="start")
        before = ada.wait_for("view")
        server.kill()
    server.start()
    with browser(server, table, token) as ada:
        assert ada.wait_for("view") == before
        post(server, f"/api/tables/{table}/seats", {"name": "Cy"})
        assert ada.wait_for("view")["in_game"] == [0, 1, 2]
        ada.send(do="leave")
        assert ada.wait_for("view")["in_game"] == [1, 2]


def test_bad_requests_are_refused_and_large_ones_cut_off(server):
    table, token, _ = two_people(server)
    for path, body, error in (
        ("/api/tables", {"name": "Ada", "rules": {"stackng": "any"}}, "did you mean"),
        ("/api/tables", {"name": "Ada", "turn_seconds": "soon"}, "a turn lasts"),
        ("/api/tables", {"name": "x" * 20_000}, "at most 16,384 bytes"),
        ("/api/tables", [], "JSON object"),
        ("/api/tables/nowhere/seats", {"name": "Cy"}, "no such table"),
        (f"/api/tables/{table}/seats", {"name": "Bo"}, "two players"),
        (f"/api/tables/{table}/seats", {}, "name must be text"),
    ):
        assert error in post(server, path, body)["error"]
    with browser(server, table, token) as ada:
        for junk in ("{", b"\xff", '{"do": []}'):
            ada.socket.send(junk)
            assert ada.wait_for("error")
        ada.send(do="x" * 20_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            ada.wait_for("error")


def test_tables_saved_by_release_1_0_open_and_play_on(server):
    server.copy_tables("web_tables_1_0.sql")
    with browser(server, "viQawCuExpYI", "WYFHb3WgBzI0H1qKcDWSq7F_zeuv9wFG") as ada:
        assert ada.wait_for("names") == ["Ada", "Bot 1"]
        ada.send(do="start")
        assert uno.from_dict(ada.wait_for("view"), uno.View).rules == uno.PARTY
    with browser(server, "MzovBfG7429x", "MbRZl12W-ht3fVdjLdUVekWX_S2kXR_f") as ada:
        view = ada.wait_for("view")
        assert view["hand"] == ["orange skip everyone", "pink flip", "teal 9", "teal 6"]
        ada.act(uno.Play(0, "pink flip"), view)
        assert ada.wait_for("view")["side"] == "light"
    with browser(server, "cH2GjoWmGs1b", "P9RehNnRRRGt8uu_4zL7hFANvUxJZhR5") as ada:
        rows = ada.wait_for("result")["rows"]
        assert [(row["total"], row["eliminated"]) for row in rows[:2]] == [(7, False), (69, True)]
    with browser(server, "PCF57Fi0MzVa", "6Zitoy0zKYi9HkjCTZBNNEBsfl1NCpac") as ada:
        assert ada.wait_for("view")["winners"] == [0]
        ada.send(do="again")
        assert ada.wait_until(lambda message: "view" not in message)["names"] == ["Ada", "Bot 1"]


def test_tables_saved_by_release_1_1_open_and_play_on(server):
    server.copy_tables("web_tables_1_1.sql")
    with browser(server, "ZBbglefW41dv", token_of("Ada")) as ada:
        assert ada.wait_for("levels") == [None, "normal"]
        ada.send(do="start")
        rules = uno.Rules(multi_play="same_number", open_hands="all", rounds=3)
        assert uno.from_dict(ada.wait_for("view"), uno.View).rules == rules
    with browser(server, "P-o2mSFGA-q2", token_of("Ada")) as ada:
        message = ada.wait_until(lambda message: "view" in message)
        # What release 1.1 sent for this table.
        assert message["prompt"] == "It is your turn: draw until you can play."
        assert message["labels"] == ["draw until you can play"]
        assert message["hands"] == [
            ["yellow 0", "yellow 3", "green 1", "green draw two"],
            None,
            None,
        ]
        assert message["news"][::4] == ["Bot 2 deals round 2.", "The first card is red 7."]
        rows = [
            (row["knocked_out"], row["worth"], row["total"]) for row in message["result"]["rows"]
        ]
        assert rows == [(True, 250, 0), (False, 0, 330), (False, 80, 0)]
        ada.act(uno.Draw(0), message["view"])
        assert ada.wait_for("view")["step"] == 17
    with browser(server, "XeyMvGTPt2FA", token_of("Ada")) as ada:
        assert ada.wait_for("result")["summary"][-1] == "Bot 1 wins the game."
        ada.send(do="again")
        assert ada.wait_until(lambda message: "view" not in message)["names"] == ["Ada", "Bot 1"]


@pytest.mark.parametrize("release", ["1_2"])
def test_saved_tables_open_as_their_release_showed_them_and_play_on(server, release):
    server.copy_tables(f"web_tables_{release}.sql")
    tables = json.loads(Path(__file__).with_name(f"web_tables_{release}.json").read_text())
    saved_mods = {
        "attack": (mods.Launcher(),),
        "attack without the launcher": (mods.NoWildOnWild(),),
        "attack lobby without the launcher": (mods.NoWildOnWild(),),
        "mods and handicaps": (mods.StackLimit(6), mods.SkipAnswersSkip()),
    }
    for label, sent in tables.items():
        with browser(server, sent["table"], token_of("Ada")) as ada:
            message = ada.wait_until(lambda message: "seat" in message)
            view = message.get("view")
            assert sent == {
                "table": sent["table"],
                **{key: message[key] for key in ("names", "seated", "levels", "handicaps")},
                "rows": message["result"] and message["result"]["rows"],
                "hands": message.get("hands"),
                "view": view and {key: view[key] for key in sent["view"]},
                "log": view
                and [[e["step"], e["timed_out"], len(e["news"])] for e in message["log"]],
            }
            if view and not view["is_over"]:
                ada.act(uno.from_dict(view, uno.View).legal_actions[0], view)
            else:
                ada.send(do="again")
                ada.send(do="start")
            after = uno.from_dict(ada.wait_for("view"), uno.View)
            assert after.step == (view["step"] + 1 if view and not view["is_over"] else 0)
            assert after.rules.mods == saved_mods.get(label, ())
    with browser(server, tables["lobby"]["table"], token_of("Cy")) as cy:
        assert cy.wait_for("removed")


def test_an_update_has_the_screen_and_still_all_that_release_1_1_sent(server):
    state = uno.from_position(
        hands=[["B3", "R7", "G1"], ["Y4"]], discard_pile=["R5"], names=["Ada", "Bo"]
    )
    with browser(server, server.table_at(state), token_of("Ada")) as ada:
        message = ada.wait_until(lambda message: "view" in message)
    assert uno.from_dict(message["screen"], uno.Screen) == uno.view_for(state, 0).screen()
    assert message["labels"] == ["play red 7", "draw 1"]
    assert [why and why.split(":")[0] for why in message["unplayable"]] == [
        "blue 3 does not match red 5",
        None,
        "green 1 does not match red 5",
    ]
    assert message.keys() >= {
        *(
            "seat",
            "host",
            "names",
            "seated",
            "away",
            "removable",
            "rules",
            "result",
            "view",
            "prompt",
        ),
        *("hands", "news", "notices", "seconds_left", "timed_out"),
    }


def test_levels_and_handicaps_are_checked_saved_and_only_the_hosts_to_set(server):
    table, ada_token, bo_token = two_people(server)
    with browser(server, table, ada_token) as ada, browser(server, table, bo_token) as bo:
        bo.wait_until(lambda message: message["host"] == 0)
        for client, request, error in (
            (bo, {"do": "handicap", "name": "Bo", "hand_size": 1}, "only the host"),
            (ada, {"do": "handicap", "name": "Cy", "hand_size": 1}, "has left"),
            (ada, {"do": "handicap", "name": "Bo", "uno_penalty": [1]}, "from 0 to"),
            (ada, {"do": "add_bot", "level": "herd"}, "did you mean"),
        ):
            client.send(**request)
            assert error in client.wait_for("error")
        ada.send(do="add_bot", level="easy")
        for name, size in (("Ada", 9), ("Bo", 3), ("Ada", None)):
            ada.send(do="handicap", name=name, hand_size=size)
        ada.wait_until(lambda message: message["handicaps"][1] and not message["handicaps"][0])
    with browser(server, table, ada_token) as ada:
        assert ada.wait_for("levels") == [None, None, "easy"]
        ada.send(do="start")
        assert ada.wait_for("view")["hand_sizes"] == [7, 3, 7]


def test_a_newcomer_gets_the_rounds_log_as_a_spectator_saw_it(server):
    start = uno.from_position(
        hands=[["B1"], ["B2"]], discard_pile=["R5"], draw_pile=["Y9"], names=["Ada", "Bo"]
    )
    table = server.table_at(uno.Record(start, [uno.Draw(0), uno.Join("Cy")]))
    with browser(server, table, token_of("Cy")) as cy:
        log = cy.wait_for("log")
    assert [entry["news"][:1] for entry in log] == [
        [],
        ["Ada draws 1 card."],
        ["Cy joins the game."],
    ]


def test_a_repeated_request_for_a_seat_takes_one_seat(server):
    table, token, _ = two_people(server)
    for name in ("Cy", "Cy", "Cyril"):
        body = {"name": name, "token": token_of("Cy")}
        assert post(server, f"/api/tables/{table}/seats", body) == {"token": token_of("Cy")}
    assert "32" in post(server, f"/api/tables/{table}/seats", {"name": "Di", "token": ""})["error"]
    with browser(server, table, token) as ada:
        assert ada.wait_for("names") == ["Ada", "Bo", "Cy"]


def test_during_a_game_the_host_removes_only_bots_and_the_absent(server):
    names = ["Ada", "Bo", "Cy", "Bot"]
    hands = [["R1"], ["R2"], ["R3"], ["R4"]]
    table = server.table_at(uno.from_position(hands=hands, discard_pile=["B9"], names=names))
    with (
        browser(server, table, token_of("Ada")) as ada,
        browser(server, table, token_of("Bo")) as bo,
    ):
        assert ada.wait_until(lambda message: message["away"] == [2])["removable"] == [2, 3]
        bo.send(do="remove", name="Cy")
        assert "only the host" in bo.wait_for("error")
        ada.send(do="remove", name="Bo")
        assert "cannot be removed" in ada.wait_for("error")
        ada.send(do="remove", name="Cy")
        assert ada.wait_for("view")["in_game"] == [0, 1, 3]


def test_the_eliminated_have_no_way_back_in_until_the_next_game(server):
    state = uno.from_position(
        hands=[["R1"], ["W"], ["R3"]],
        discard_pile=["R9"],
        names=["Ada", "Bo", "Cy"],
        rules=uno.Rules(scoring="elimination", target_score=50),
    )
    table = server.table_at(uno.apply(state, uno.Play(0, "R1")))
    for name in ("Bo", "Bo again"):
        assert "eliminated" in post(server, f"/api/tables/{table}/seats", {"name": name})["error"]
    with browser(server, table, token_of("Cy")) as cy:
        cy.send(do="again")
        assert "not possible now" in cy.wait_for("error")
        cy.send(do="leave")
        cy.send(do="again")
        assert cy.wait_for("error") == "you have left this game"
    with browser(server, table, token_of("Bo")) as bo:
        bo.send(do="again")
        assert bo.wait_until(lambda message: "view" not in message)["names"] == ["Ada", "Bo"]


def test_a_client_that_drops_in_mid_request_logs_no_traceback(server):
    head = "POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 99"
    with socket.create_connection(("127.0.0.1", server.port)) as client:
        client.sendall(f"{head}\r\n\r\n{{".encode())
        client.shutdown(socket.SHUT_WR)
        client.recv(1)
    two_people(server)  # By now the server has handled the first request.
    assert "ClientDisconnect" not in server.log.read_text()


def test_a_close_reason_is_cut_to_123_bytes_between_characters(server):
    table = server.save({"rules": {"牌" * 50: 1}})
    with browser(server, table) as guest, pytest.raises(ConnectionClosed) as closed:
        guest.wait_for("seat")
    assert closed.value.rcvd.code == 4000
    assert "牌" in closed.value.rcvd.reason
    assert 121 <= len(closed.value.rcvd.reason.encode()) <= 123


@pytest.fixture
def client(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(WEB)
    return TestClient(importlib.import_module("server").make_app(tmp_path / "tables.sqlite3", 0))


def test_the_settings_come_in_the_best_of_the_wished_for_languages(client):
    settings = client.get("/api/settings?language=fr,de-AT,en").json()
    assert settings["language"] == "de"
    assert {"type": "stack_limit", "n": 8} in [mod["value"] for mod in settings["mods"]]


def test_starlettes_test_client_can_drive_the_app(client):
    made = client.post("/api/tables", json={"name": "Ada"}).json()
    with client.websocket_connect(f"/api/tables/{made['table']}") as ada:
        ada.send_json({"token": made["token"]})
        assert ada.receive_json()["seat"] == 0
        ada.send_json({"do": "add_bot"})
        assert ada.receive_json()["names"] == ["Ada", "Bot 1"]


def test_a_bot_that_fails_is_logged_and_asked_again(client, monkeypatch, caplog):
    failures = [ZeroDivisionError("secret red 7")]

    def flaky_bot(view, rng):
        if failures:
            raise failures.pop()
        return heuristic_bot(view, rng)

    def flaky_room(game, *, bots, **settings):
        return Room(game, bots=dict.fromkeys(bots, flaky_bot), **settings)

    monkeypatch.setattr("tables.Room", flaky_room)
    monkeypatch.setattr("store.RETRY_SECONDS", 0)
    made = client.post("/api/tables", json={"name": "Ada", "rules": {"preset": "kids"}}).json()
    with client.websocket_connect(f"/api/tables/{made['table']}") as ada:
        ada.send_json({"token": made["token"]})
        for request in ("add_bot", "add_bot", "start"):
            ada.send_json({"do": request})
        ada.send_json({"do": "leave"})
        errors = []
        while not (message := ada.receive_json()).get("view", {}).get("is_over"):
            errors += [message["error"]] if "error" in message else []
    assert errors == ["the server could not make the next move: it is trying again"]
    assert "secret red 7" in caplog.text


@pytest.mark.parametrize(("uno_after_swap", "due"), [(True, 3), (False, 0)])
def test_bots_wait_for_a_person_who_receives_one_card_in_a_swap(
    client, monkeypatch, uno_after_swap, due
):
    tables = importlib.import_module("tables")
    monkeypatch.setattr(tables, "time", SimpleNamespace(monotonic=lambda: 0))
    state = uno.from_position(
        hands=[["R7", "R1", "R2"], ["G1"], ["G2", "G3"]],
        discard_pile=["R5"],
        rules=uno.Rules(seven_zero=True, uno_after_swap=uno_after_swap),
    )
    state = uno.apply(state, uno.Play(0, "R7", target=1))
    hashes = [tables.hash_of(token_of("Ada")), None, None]
    seats = [{"name": n, "token_hash": h} for n, h in zip(state.names, hashes, strict=True)]
    saved = {"rules": uno.to_dict(state.rules), "state": uno.to_dict(state), "seats": seats}
    assert tables.Table.from_dict(saved | {"turn_seconds": 30}, bot_pause=0).room.due == due


@pytest.mark.parametrize(
    ("rules", "changes"),
    [
        (uno.ATTACK, {"mods": [{"type": "launcher"}, {"type": "stack_limit", "n": 8}]}),
        (uno.ALL_WILD, {"finish_on": "no_wild", "mods": [{"type": "no_wild_on_wild"}]}),
    ],
)
def test_a_saved_table_opens_without_the_settings_that_1_2_should_have_refused(
    client, rules, changes
):
    saved = {"rules": uno.to_dict(rules) | changes, "state": None, "seats": [], "turn_seconds": 30}
    assert importlib.import_module("tables").Table.from_dict(saved, bot_pause=0).rules == rules


@pytest.mark.parametrize("failing_seat", [0, 1])
def test_a_failing_mod_gives_players_a_plain_message_and_the_log_the_cause(
    client, monkeypatch, caplog, failing_seat
):
    """The mod fails while it judges Ada's play, or Bo's actions after it."""
    state = uno.from_position(
        hands=[["R1", "R2", "R3"], ["R4"]],
        discard_pile=["R5"],
        names=["Ada", "Bo"],
        rules=uno.Rules(mods=[mods.NoWildOnWild()]),
    )
    monkeypatch.setattr("tables._deal", lambda seats, rules: state)
    made = client.post("/api/tables", json={"name": "Ada"}).json()
    path = f"/api/tables/{made['table']}"
    client.post(f"{path}/seats", json={"name": "Bo", "token": token_of("Bo")})

    def forbids(self, action, table):
        if action.player == failing_seat:
            raise KeyError("secret red 4")
        return False

    with client, client.websocket_connect(path) as ada, client.websocket_connect(path) as bo:
        ada.send_json({"token": made["token"]})
        ada.send_json({"do": "start"})
        while "view" not in ada.receive_json():
            pass
        bo.send_json({"token": token_of("Bo")})
        assert "view" in bo.receive_json()
        assert "view" in ada.receive_json()
        monkeypatch.setattr(mods.NoWildOnWild, "forbids", forbids)
        action = uno.to_dict(uno.Play(0, "R1"))
        ada.send_json({"do": "act", "action": action, "decision_id": state.decision_id})
        refusal = (ada, bo)[failing_seat].receive_json()
    assert refusal["error"]
    assert "secret" not in json.dumps(refusal)
    assert "secret red 4" in caplog.text


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/", "text/html"),
        ("/page/app.js", "text/javascript"),
        ("/page/style.css", "text/css"),
        ("/page/icon.svg", "image/svg+xml"),
        ("/cards/red 5.svg", "image/svg+xml"),
    ],
)
def test_media_types_do_not_depend_on_the_machine(client, monkeypatch, path, media_type):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, Path(path).suffix or ".html", "text/plain")
    assert client.get(path).headers["content-type"].split(";")[0] == media_type


def test_a_wild_is_drawn_in_the_colours_that_are_asked_for(client):
    asked = client.get("/cards/wild.svg?color=pink&color=teal")
    assert asked.text == svg.card("wild", colors=["pink", "teal"]) != svg.card("wild")
    assert client.get("/cards/wild.svg?color=mauve").status_code == 400


def test_only_the_pages_files_are_served(client):
    for path in ("/page/%2e%2e/server.py", "/page/nothing.js", "/nowhere"):
        reply = client.get(path)
        assert (reply.status_code, reply.text[:15]) == (404, "<!doctype html>")


@pytest.mark.parametrize("flag", ["--database=no/such/folder", "--bot-pause=nan", "--port=70000"])
def test_a_bad_flag_is_named(client, monkeypatch, capsys, tmp_path, flag):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["server.py", flag])
    with pytest.raises(SystemExit):
        importlib.import_module("server").main()
    assert flag.split("=")[0] in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize("language", [code for code in uno.LANGUAGES if code != "en"])
def test_the_pages_own_words_are_translated(language):
    source = "".join(p.read_text(encoding="utf-8") for p in WEB.glob("page/*.*"))
    server = "".join(p.read_text(encoding="utf-8") for p in WEB.glob("*.py"))
    said = {*re.findall(r'say\("([^"]+)"', source), *re.findall(r"data-say[^>]*>([^<]+)</", source)}
    words = json.loads((WEB / f"page/words/{language}.json").read_text(encoding="utf-8"))
    assert said <= words.keys()
    unused = {english for english in words.keys() - said if f'"{english}"' not in source + server}
    assert unused <= {name.replace("_", " ").title() for name in uno.PRESETS}
    assert all(english.count("{}") == text.count("{}") for english, text in words.items())
