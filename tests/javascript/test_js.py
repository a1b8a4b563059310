"""The npm package, packed and installed elsewhere, under Node."""

import gzip
import json
import re

import naipes_fast as nf
import pytest
from naipes_fast.protocol import handle
from packaged import install, run
from transcripts import FILES, broken, exchanges

from tools import typescript

SEEDS = (1, "ñandú", "n\u0303andu\u0301", "Chinchón 🃏")
INFO = handle({"op": "info"})


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return install(tmp_path_factory.mktemp("project"))


def under_node(project, texts):
    lines = run("node", "answer.js", cwd=project, text="\n".join(texts)).split("\n")
    return [json.loads(line) for line in lines[:-1]]


def seeded(request):
    """The transcripts do not pin the ratings of a search, which differ unless it has a seed."""
    is_search = isinstance(request, dict) and "analy" in str(request.get("op")).lower()
    return {"seed": 1, **request} if is_search else request


def check_same_as_python(project, requests):
    replies = under_node(project, map(json.dumps, requests))
    for request, reply in zip(requests, replies, strict=True):
        # JavaScript has only doubles, which a very long id does not fit.
        expected = json.loads(json.dumps(handle(request)), parse_int=float)
        same = json.loads(json.dumps(reply), parse_int=float) == expected
        assert same, f"{request}: {reply}. If Rust has changed, run: python dev.py js"
    return replies


@pytest.mark.skipif(not typescript.FILE.parent.exists(), reason="it needs a checkout")
def test_the_types_are_current():
    written = typescript.FILE.read_text(encoding="utf-8")
    assert written == typescript.source(), "run: python dev.py generate"


def test_it_has_this_version_no_dependencies_and_a_small_module(project):
    (package,) = (project / "node_modules").glob("[!.]*")
    assert json.loads((package / "package.json").read_bytes())["version"] == nf.__version__
    assert len(gzip.compress((package / "naipes.wasm").read_bytes())) < 700_000


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_it_keeps_the_golden_transcripts(project, file):
    assert not (found := broken(file, lambda texts: under_node(project, texts))), "\n".join(found)
    requests = [exchange["request"] for exchange in exchanges(file) if "request" in exchange]
    untimed = [r for r in requests if not re.search(r"time.?ms", json.dumps(r), re.IGNORECASE)]
    check_same_as_python(project, [seeded(request) for request in untimed])


@pytest.mark.parametrize("game", INFO["games"])
def test_hard_chooses_as_in_python_under_every_preset(project, game):
    requests = []
    for preset in INFO["games"][game]["presets"]:
        for players, seed in zip((2, 2, 3, 4), SEEDS, strict=True):
            rules = {"preset": preset, "players": players}
            requests.append({"op": "start", "game": game, "rules": rules, "seed": seed})
            state = handle(requests[-1])
            for number in range(36):
                asked = {"game": game, "view": state["view"], "level": "hard", "seed": seed}
                if number % 5 == 0:
                    requests.append({"op": "choose", **asked})
                if number == 11:
                    requests.append({"op": "analyse", "lang": "gl", **asked})
                state = handle({"op": "play", "record": state["record"], "level": "greedy"})
                if state["over"]:
                    break
    assert not any("error" in reply for reply in check_same_as_python(project, requests))


@pytest.mark.parametrize("script", ["package.test.js", "input.test.js"])
def test_its_own_interface(project, script):
    assert "# fail 0" in run("node", "--test-reporter=tap", script, cwd=project)


def test_a_typed_program_checks_and_runs_as_one_bundled_file(project, tmp_path):
    options = ["--strict", "--noEmit", "--skipDefaultLibCheck", "--target", "es2022"]
    run("tsc", *options, "--module", "nodenext", "typed.ts", cwd=project)
    outfile = f"--outfile={tmp_path / 'bundle.mjs'}"
    run("esbuild", "typed.ts", "--bundle", "--minify", "--format=esm", outfile, cwd=project)
    match = nf.Match(nf.escoba.Rules(target=1), seed=1)
    while not match.over:
        match.play(nf.Bot("greedy").choose(match.view()))
    escobas = sum(score.escobas for result in match.rounds for score in result.scores)
    printed = json.loads(run("node", "bundle.mjs", cwd=tmp_path))
    assert printed == {"scores": list(match.scores), "escobas": escobas}
