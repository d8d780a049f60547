"""The server in the FastAPI guide."""

import pytest
from fastapi.testclient import TestClient
from openapi_spec_validator import validate

import uno_rules as uno
from tests.manual.test_manual import ROOT, blocks
from tests.support.tables import table
from uno_rules.rooms import Room


@pytest.fixture
def client():
    [(_, code)] = blocks(ROOT / "docs" / "guides" / "fastapi.md", "python")
    names = {"__name__": "__main__"}
    exec(code, names)
    return TestClient(names["app"], headers={"token": names["sams_token"]})


def post(client, action, decision_id):
    return client.post("/actions", json=action, params={"decision_id": decision_id})


def test_the_openapi_document_is_valid(client):
    validate(client.get("/openapi.json").json())


def test_the_person_has_a_move_whoever_starts(client):
    assert client.get("/view").json()["legal_actions"]


def test_the_bot_answers_a_move(client):
    state = table("R1 B2 B3 | R7")
    client.app.state.room = Room(state, bots={1: "easy"})
    response = post(client, uno.to_dict(uno.Play(0, "red 1")), state.decision_id)
    assert uno.from_dict(response.json(), uno.View).result.winners == (1,)


def test_a_bad_request_changes_nothing(client):
    state = table("R1 B2 B3 | R7")
    room = client.app.state.room = Room(state, bots={1: "easy"})
    now, draw = state.decision_id, {"type": "draw", "player": 0}
    assert post(client, {"type": "end_game"}, now).status_code == 422
    assert post(client, draw | {"player": 1}, now).status_code == 409
    assert post(client, draw, now + 1).status_code == 409
    assert client.get("/view", headers={"token": "a guess"}).status_code == 401
    assert client.app.state.room is room
