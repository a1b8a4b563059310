"""The OpenAPI document, as tools that read it use it."""

import json
import subprocess
import sys
from importlib import import_module

import naipes_fast as nf
import pytest
from frontends import module, serving
from naipes_fast import protocol


@pytest.fixture(scope="module")
def server():
    with serving() as server:
        yield server


def test_the_examples_of_the_openapi_document_are_answered(server):
    paths = server.get("/openapi.json")["paths"]
    bodies = {path: item["post"]["requestBody"] for path, item in paths.items() if "post" in item}
    examples = {p: body["content"]["application/json"].get("example") for p, body in bodies.items()}
    statuses = [server.post(path, example)[0] for path, example in examples.items() if example]
    assert statuses == [200] * 10


def test_schemathesis_gets_no_500_and_no_reply_outside_the_document(server, tmp_path):
    module("schemathesis")
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    command = [
        *(sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()"),
        *("run", f"{server.url}/openapi.json", "--phases", "examples,fuzzing"),
        *("--request-timeout", "120"),
        *("--checks", f"{checks},response_schema_conformance"),
        *("--max-examples", "10", "--generation-deterministic", "--suppress-health-check", "all"),
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"Tested: {len(server.get('/openapi.json')['paths'])}" in done.stdout


@pytest.fixture(scope="module")
def generated(server, tmp_path_factory):
    """The models of a client that openapi-python-client has written, and a way to call with it."""
    module("openapi_python_client")
    folder = tmp_path_factory.mktemp("generated")
    (folder / "openapi.json").write_bytes(server.send("GET", "/openapi.json").body)
    (folder / "config.json").write_text('{"post_hooks": []}', encoding="utf-8")
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    command += ["--path", "openapi.json", "--config", "config.json", "--meta", "none"]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        package = import_module("naipes_fast_client")
        with package.Client(server.url, httpx_args={"trust_env": False}) as client:

            def call(op, body):
                route = import_module(f"naipes_fast_client.api.default.{op}")
                return route.sync(client=client, body=body)

            yield import_module("naipes_fast_client.models"), call


@pytest.mark.parametrize(("game", "end"), [("escoba", "target"), ("chinchon", "limit")])
def test_a_generated_client_plays_a_match_and_keeps_its_preset(generated, game, end):
    models, call = generated
    options = getattr(models, f"{game.title()}Options").from_dict({"preset": "argentina", end: 2})
    state = call("start", models.StartBody(game=models.StartBodyGame(game), rules=options, seed=1))
    rules = getattr(nf, game).Rules.preset("argentina", **{end: 2})
    match, greedy = nf.Match(rules, 1), nf.Bot("greedy", 1)
    assert state.record.rules.to_dict() == rules.to_dict()
    while not state.over:
        asked = {"game": game, "view": state.view.to_dict(), "level": "greedy", "seed": 1}
        move = call("choose", models.ChooseBody.from_dict(asked)).move
        assert move == str(greedy.choose(match.view()))
        state = call("play", models.PlayBody(record=state.record, move=move))
        match.play(move)
    assert json.loads(match.to_json()) == state.record.to_dict()
    assert state.events[-1].winner == match.winner
    assert type(state.events[-2].result).__name__ == f"{game.title()}RoundResult"
    assert call("play", models.PlayBody(record=state.record, move=move)).error.code == "match_over"


def test_a_generated_client_reads_the_reply_to_every_example(server, generated):
    models, call = generated
    paths = server.get("/openapi.json")["paths"]
    for op in protocol.handle({"op": "info"})["operations"]:
        content = paths[f"/api/{op}"]["post"]["requestBody"]["content"]["application/json"]
        if "example" in content or op == "info":
            body = getattr(models, f"{op.title()}Body").from_dict(content.get("example", {}))
            assert type(call(op, body)).__name__ == content["schema"]["x-reply"]


def test_no_option_has_a_default_and_every_reply_may_grow(server):
    schemas = server.get("/openapi.json")["components"]["schemas"]
    fields = [field for part in schemas.values() for field in part.get("properties", {}).values()]
    assert [field for field in fields if "default" in field] == []
    validator = module("jsonschema_rs").validator_for(protocol.schema() | {"$ref": "#/$defs/Reply"})

    def grown(part):
        if isinstance(part, dict):
            return {"later": {}} | {name: grown(value) for name, value in part.items()}
        return [*map(grown, part)] if isinstance(part, list) else part

    validator.validate(grown(protocol.handle({"op": "start", "game": "escoba"})))
