import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import uno_rules as uno
from uno_rules.bots import heuristic_bot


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

    def wait_for(self, key):
        while key not in (message := json.loads(self.socket.recv(timeout=30))):
            pass
        return message[key]

    def act(self, action, view):
        self.send(do="act", action=uno.to_dict(action), decision_id=view["decision_id"])


@contextmanager
def browser(server, table, token=None):
    with connect(f"ws://127.0.0.1:{server.port}/api/tables/{table}", proxy=None) as socket:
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


@pytest.mark.parametrize("preset", ["classic", "party", "flip"])
def test_a_whole_game_to_500_is_played_against_bots(server, preset):
    made = post(server, "/api/tables", {"name": "Ada", "rules": {"preset": preset}})
    with browser(server, made["table"], made["token"]) as ada:
        for request in ("add_bot", "add_bot", "add_bot", "start"):
            ada.send(do=request)
        while not (data := ada.wait_for("view"))["is_over"]:
            if data["turn"] == 0:
                ada.act(heuristic_bot(uno.from_dict(data, uno.View), Random(0)), data)
    assert max(data["scores"]) >= 500


def test_each_browser_gets_only_its_view_and_acts_only_for_its_tokens_seat(server):
    table, *tokens = two_people(server)
    with (
        browser(server, table, tokens[0]) as ada,
        browser(server, table, tokens[1]) as bo,
        browser(server, table, "guess") as guest,
    ):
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
        for client, error in ((other, "your own seat"), (guest, "take a seat")):
            client.act(uno.Draw(view["turn"]), view)
            assert error in client.wait_for("error")
        awaited.act(uno.Leave(view["turn"]), view)
        assert "no type of Action" in awaited.wait_for("error")
        awaited.act(uno.Draw(view["turn"]), view)
        awaited.act(uno.Draw(view["turn"]), view)
        assert "too late" in awaited.wait_for("error")


def test_the_timer_acts_for_a_player_who_does_not(server):
    table, token, _ = two_people(server, turn_seconds=1)
    with browser(server, table, token) as ada:
        ada.send(do="start")
        first, second = ada.wait_for("view"), ada.wait_for("view")
    assert second["hand_sizes"][first["turn"]] == 8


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


def test_tables_saved_by_release_1_0_still_open(server):
    with closing(sqlite3.connect(server.folder / "uno-tables.sqlite3")) as database:
        dump = Path(__file__).with_name("web_tables_1_0.sql").read_text()
        database.executescript(f"DROP TABLE tables; {dump}")
    with browser(server, "viQawCuExpYI", "WYFHb3WgBzI0H1qKcDWSq7F_zeuv9wFG") as ada:
        assert ada.wait_for("names") == ["Ada", "Bot 1"]
    for table, token, phase in (
        ("MzovBfG7429x", "MbRZl12W-ht3fVdjLdUVekWX_S2kXR_f", "turn"),
        ("cH2GjoWmGs1b", "P9RehNnRRRGt8uu_4zL7hFANvUxJZhR5", "round_over"),
        ("PCF57Fi0MzVa", "6Zitoy0zKYi9HkjCTZBNNEBsfl1NCpac", "game_over"),
    ):
        with browser(server, table, token) as ada:
            view = ada.wait_for("view")
            assert (view["player"], view["phase"]) == (0, phase)
