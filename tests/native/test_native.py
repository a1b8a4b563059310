"""The C library and `naipes-engine`, as `python dev.py native` has built them."""

import ctypes
import json
import platform
import re
import subprocess
import sys
from pathlib import Path

import naipes_fast as nf
import pytest
from frontends import CHINCHON, COMMAND, ESCOBA, lacking, program
from naipes_fast.protocol import handle
from transcripts import FILES, exchanges, request_text

from tools.native import FOLDER, FUNCTIONS

ENGINE = FOLDER / "bin" / "naipes-engine"
LIMIT = handle({"op": "info"})["limits"]["request_bytes"]
GOOD = b'{"op": "deadwood", "hand": "3o"}'


@pytest.fixture(scope="module", autouse=True)
def _built():
    if sys.platform != "linux":
        pytest.skip("the release workflow plays the examples on other systems")
    if not ENGINE.exists():
        lacking("what `python dev.py native` builds")


@pytest.fixture(scope="module")
def library():
    loaded = ctypes.CDLL(str(FOLDER / "lib" / "libnaipes.so"))
    loaded.naipes_handle.restype = ctypes.c_void_p
    loaded.naipes_free.argtypes = [ctypes.c_void_p]
    loaded.naipes_version.restype = ctypes.c_char_p
    return loaded


@pytest.fixture(scope="module")
def callers(tmp_path_factory):
    """callers.c, linked against the shared library."""
    built, source = tmp_path_factory.mktemp("c") / "callers", Path(__file__).with_name("callers.c")
    linking = [f"-L{FOLDER}/lib", f"-Wl,-rpath,{FOLDER}/lib", "-lnaipes", "-pthread"]
    subprocess.run(
        [program("cc"), source, f"-I{FOLDER}/include", *linking, "-o", built], check=True
    )
    return built


def call(library, request):
    pointer = library.naipes_handle(request)
    reply = ctypes.string_at(pointer)
    library.naipes_free(pointer)
    return reply


def output(command, lines):
    done = subprocess.run(command, input=b"\n".join(lines), capture_output=True, timeout=600)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.splitlines()


def encoded(*requests):
    return [json.dumps(request).encode() for request in requests]


def quick_requests():
    return [
        *encoded(
            {"op": "choose", "level": "greedy", **ESCOBA},
            {"op": "choose", "level": "normal", **CHINCHON},
            {"op": "legal", **ESCOBA},
            {"op": "captures", "card": "2e", "table": "5o 5c 10b"},
            {"op": "arrange", "hand": "2o 3o 7c 7e 7b 12b"},
            {"op": "deadwood", "hand": "7o 7o", "lang": "es"},
        ),
        GOOD,
        b"{",
        b"\xff",
        b"[]",
    ]


def demanding_requests():
    """Searches, words, a review and deep nesting: what needs the most memory and stack."""
    requests = []
    for seen in (ESCOBA, CHINCHON):
        state = handle({"op": "start", "game": seen["game"], "rules": {"rounds": 1}, "seed": 1})
        while not state["over"]:
            state = handle({"op": "play", "record": state["record"], "level": "greedy"})
        requests += [
            {"op": "choose", "level": "hard", "seed": 1, **seen},
            {"op": "analyse", "playouts": 20, "seed": 1, "lang": "gl", **seen},
            {"op": "review", "record": state["record"], "seat": 0, "level": "normal", "lang": "en"},
            {"op": "start", "game": seen["game"], "seed": 2, "lang": "es"},
        ]
    return [*encoded(*requests), b'{"op":' * 1000]


def repeatable(exchange):
    """The request's text, with a seed if it would draw one. None if it cannot be made to repeat."""
    text, request = request_text(exchange), exchange.get("request")
    if re.search(r"time.?ms", text, re.IGNORECASE) or not text.strip():
        return None
    if not re.search(r'"(choose|analy.e|start)"|"play".*"level"', text, re.IGNORECASE):
        return text.encode()
    if not isinstance(request, dict):
        return None
    return json.dumps(request if request.get("seed") else request | {"seed": 1}).encode()


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_both_answer_the_golden_transcripts_byte_for_byte_as_python_does(library, file):
    requests = list(filter(None, map(repeatable, exchanges(file))))
    expected = output([*COMMAND, "engine"], requests)
    assert len(expected) == len(requests) > 0
    assert output([ENGINE], requests) == expected, "If Rust has changed: python dev.py native"
    assert [call(library, request) for request in requests] == expected


def test_the_library_refuses_what_is_no_request(library):
    cases = {
        None: "invalid_json",
        b"": "invalid_json",
        b'{"op": "\xff"}': "invalid_json",
        GOOD.ljust(LIMIT + 1): "too_large",
        b"[" * 1_000_000: "too_large",
    }
    codes = [json.loads(call(library, request))["error"]["code"] for request in cases]
    assert codes == list(cases.values())
    assert call(library, GOOD.ljust(LIMIT)) == b'{"points":3}'
    assert json.loads(call(library, rb'{"op": "info", "id": "a\u0000b"}'))["id"] == "a\0b"
    library.naipes_free(None)
    assert library.naipes_version().decode() == nf.__version__


def test_a_deal_with_no_seed_is_new_each_time(library):
    assert len({call(library, b'{"op": "start", "game": "escoba"}') for _ in range(3)}) == 3


@pytest.mark.parametrize(("name", "flag"), [("libnaipes.so", "--dynamic"), ("libnaipes.a", "-g")])
def test_each_library_exports_the_three_functions_and_nothing_else(name, flag):
    listing = output([program("nm"), flag, "--defined-only", FOLDER / "lib" / name], [])
    assert {line.split()[2].decode() for line in listing if b" " in line} == set(FUNCTIONS)


def test_each_file_is_under_three_megabytes():
    sizes = {file.name: file.stat().st_size for file in (*FOLDER.glob("lib/*"), ENGINE)}
    assert max(sizes.values()) < 3_000_000, sizes


def test_many_threads_with_small_stacks_get_the_same_replies(callers):
    requests = demanding_requests()
    *replies, _ = output([callers, "16", "20"], requests)
    assert [b'"error":{' in reply for reply in replies] == [False] * (len(requests) - 1) + [True]


def test_a_million_mixed_calls_leave_memory_flat(callers):
    early_kb, late_kb, _ = map(int, output([callers, "4", "250000"], quick_requests())[-1].split())
    # The smallest possible leak, in one kind of request, would come to 2,800 KB.
    assert late_kb - early_kb < 1000


def test_a_short_run_is_clean_under_valgrind(callers):
    requests = quick_requests() + demanding_requests()
    options = ["--quiet", "--error-exitcode=1", "--leak-check=full"]
    # A pointer into the middle of a block, as a hash table has, counts as "possibly lost".
    options += ["--show-leak-kinds=definite,indirect", "--errors-for-leak-kinds=definite,indirect"]
    assert len(output([program("valgrind"), *options, callers, "2", "10"], requests)) > len(
        requests
    )


@pytest.mark.skipif(platform.machine() != "x86_64", reason="only x86-64 has such processors")
def test_a_processor_that_is_too_old_is_told_so(callers):
    old = [program("qemu-x86_64"), "-cpu", "qemu64"]
    error = json.loads(output([*old, callers, "1", "1"], [GOOD])[0])["error"]
    assert error["code"] == "unsupported_runtime"
    done = subprocess.run([*old, ENGINE], input=GOOD, capture_output=True)
    assert (done.returncode, done.stdout) == (1, b"")
    assert error["message"] in done.stderr.decode()


def test_the_engine_reads_a_file_and_explains_bad_arguments(tmp_path):
    file = tmp_path / "petición.json"
    file.write_bytes(b"\xef\xbb\xbf" + GOOD + b"\r\n\r\n" + b"x" * 2 * LIMIT + b"\n" + GOOD)
    first, refusal, last = output([ENGINE, file], [])
    assert first == last == b'{"points":3}'
    assert json.loads(refusal)["error"]["code"] == "too_large"
    assert output([ENGINE, "--version"], []) == [f"naipes-engine {nf.__version__}".encode()]
    for argument, status, said in (("--fast", 2, "usage:"), ("gone.json", 1, "gone.json: No such")):
        done = subprocess.run([ENGINE, argument], capture_output=True, encoding="utf-8")
        assert (done.returncode, done.stdout) == (status, "")
        assert said in done.stderr
