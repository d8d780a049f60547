"""The annotations for pydantic and FastAPI."""

import json
import subprocess
import sys
from typing import Annotated

import jsonschema
import pytest
from fastapi import Body, FastAPI
from fastapi.testclient import TestClient
from openapi_spec_validator import validate
from pydantic import BaseModel, Field, TypeAdapter, ValidationError, create_model

import uno_rules as uno
from tests.release.saved_effects import Dare
from uno_rules import pydantic as annotations

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

STATE = uno.new_game(3, rules=uno.ATTACK, seed=1)
VIEW = uno.view_for(STATE, STATE.turn)
VALUES = {
    "Action": uno.Play(0, "wild", color="red"),
    "HostAction": uno.AddMod(uno.mods.StackLimit(8)),
    "Card": uno.Card.parse("red 5"),
    "Rules": uno.PARTY,
    "View": VIEW,
    "Screen": VIEW.screen(),
    "Menu": VIEW.menu(),
    "Event": VIEW.events[-1],
}
EACH = pytest.mark.parametrize("name", annotations.__all__)


def as_json(value):
    return str(value) if isinstance(value, uno.Card) else json.loads(uno.dumps(value))


@EACH
def test_an_annotation_reads_writes_and_describes_the_json_of_dumps(name):
    adapter, value = TypeAdapter(getattr(annotations, name)), VALUES[name]
    assert json.loads(adapter.dump_json(value)) == adapter.dump_python(value) == as_json(value)
    assert adapter.validate_json(json.dumps(as_json(value))) == value
    assert adapter.validate_python(value) is value
    for mode in ("validation", "serialization"):
        validator = jsonschema.Draft202012Validator(adapter.json_schema(mode=mode))
        assert validator.is_valid(as_json(value))
        assert not validator.is_valid(5)


@EACH
@pytest.mark.parametrize("junk", [None, 5, "{x}", [], {"type": "{nonsense}"}, STATE], ids=type)
def test_bad_input_is_a_validation_error(name, junk):
    with pytest.raises(ValidationError) as caught:
        TypeAdapter(getattr(annotations, name)).validate_python(junk)
    assert json.dumps(caught.value.errors(include_input=False))


def test_a_player_cannot_send_a_host_action_as_an_action():
    for sent in (uno.EndGame(), {"type": "end_game"}):
        with pytest.raises(ValidationError):
            TypeAdapter(annotations.Action).validate_python(sent)


def test_annotations_work_in_unions_and_containers():
    adapter = TypeAdapter(
        list[annotations.Card | annotations.Action | annotations.HostAction | None]
    )
    values = [VALUES["Card"], uno.Draw(0), uno.EndGame(), None]
    text = '["red 5",{"type":"draw","player":0},{"type":"end_game"},null]'
    assert adapter.dump_json(values).decode() == text
    assert adapter.validate_json(text) == values


def test_a_users_mod_is_written_but_not_read():
    adapter, rules = TypeAdapter(annotations.Rules), uno.Rules(mods=[Dare(3)])
    data = adapter.dump_python(adapter.validate_python(rules))
    assert uno.from_dict(data, uno.Rules, mods=[Dare]) == rules
    with pytest.raises(ValidationError, match="Dare"):
        adapter.validate_python(data)


class Play(BaseModel):
    """A user's model with the name of one of our definitions."""

    title: str
    rules: annotations.Rules = Field(default_factory=uno.Rules)


@pytest.fixture(scope="module")
def client():
    app = FastAPI()
    for name in annotations.__all__:
        annotation = getattr(annotations, name)
        model = create_model(f"With{name}", value=(annotation, ...))

        def whole_body(value: Annotated[annotation, Body()]) -> annotation:
            return value

        def in_a_model(body: model):
            return body

        app.post(f"/body/{name}")(whole_body)
        app.post(f"/model/{name}", response_model=model)(in_a_model)

    @app.post("/cards/{card}", response_model=list[annotations.Card])
    def cards(card: annotations.Card, play: Play):
        return [card, play.rules.cards[0]]

    return TestClient(app)


@EACH
def test_fastapi_takes_and_returns_each_annotation(client, name):
    data = as_json(VALUES[name])
    assert client.post(f"/body/{name}", json=data).json() == data
    assert client.post(f"/model/{name}", json={"value": data}).json() == {"value": data}
    assert client.post(f"/body/{name}", json={"type": "nonsense"}).status_code == 422


def test_a_card_may_be_part_of_a_path(client):
    assert client.post("/cards/R5", json={"title": "x"}).json() == ["red 5", "red 0"]


def test_the_openapi_document_is_valid_and_fits_the_responses(client):
    document = client.get("/openapi.json").json()
    validate(document)
    for name, value in VALUES.items():
        response = document["paths"][f"/body/{name}"]["post"]["responses"]["200"]
        schema = response["content"]["application/json"]["schema"]
        validator = jsonschema.Draft202012Validator(schema | {"components": document["components"]})
        assert validator.is_valid(as_json(value))
        assert not validator.is_valid({"type": "nonsense", "stacking": "nonsense"})
    assert {"View", "Screen", "Draw"} <= document["components"]["schemas"].keys()


def test_only_this_module_needs_pydantic():
    program = (
        "import sys; sys.modules['pydantic'] = None; import uno_rules; import uno_rules.pydantic"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stderr.endswith("install uno-rules[pydantic]\n")
