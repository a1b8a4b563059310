"""The packed npm package under other module systems, bundlers, test runners and hosts."""

import json
import platform
import shutil

import pytest
from frontends import program
from packaged import install, run

from tools import debian

MOVE = "7o:5e+3b"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return install(tmp_path_factory.mktemp("project")) / "hosts"


def test_it_can_be_required(project):
    # Without this flag a recent Node would fall back on the ES module.
    printed = run("node", "--no-experimental-require-module", "required.cjs", cwd=project)
    assert printed.split() == [MOVE, MOVE]


def test_it_runs_under_jest_with_jsdom(project):
    program("apt-get")
    # Installing Debian's Jest would also replace the machine's Node.
    root = debian.unpacked("jest", "jest", "node-jsdom", with_those_named=("node-",))
    modules = root / "usr" / "share" / "nodejs"
    config = json.dumps({"testRegex": "spec.cjs$", "transform": {}})
    jest = [modules / "jest" / "bin" / "jest.js", "--json", "--runInBand", "--config", config]
    report = json.loads(
        run("node", "--require", "./debian.cjs", *jest, cwd=project, NODE_PATH=str(modules))
    )
    assert (report["numPassedTests"], report["numTotalTests"]) == (3, 3)


@pytest.mark.parametrize(
    ("module", "files"), [("node16", ["no_dom.ts", "no_dom.cts"]), ("commonjs", ["no_dom.ts"])]
)
def test_its_types_need_no_dom(project, module, files):
    shutil.copy(project / "no_dom.ts", project / "no_dom.cts")
    options = ["--strict", "--noEmit", "--skipDefaultLibCheck", "--lib", "es2020"]
    assert run("tsc", *options, "--target", "es2020", "--module", module, *files, cwd=project) == ""


@pytest.mark.parametrize("host", ["browser", "node", "neutral"])
def test_a_bundler_with_conditions_of_its_own_keeps_the_module(project, tmp_path, host):
    options = ["--bundle", "--format=esm", "--conditions=development", f"--platform={host}"]
    run(
        "esbuild",
        "../answer.js",
        *options,
        "--external:node:fs",
        f"--outfile={tmp_path / 'a.mjs'}",
        cwd=project,
    )
    reply = run("node", "a.mjs", cwd=tmp_path, text='{"op": "deadwood", "hand": "4c"}')
    assert json.loads(reply) == {"points": 4}


def test_a_host_that_forbids_compiling_takes_a_compiled_module(project):
    options = ["--bundle", "--conditions=workerd,worker,browser", "--log-level=error"]
    run("esbuild", "edge.js", *options, "--outfile=edge.bundle.js", cwd=project)
    report = json.loads(run("node", "no_compiling.js", cwd=project))
    assert (report["code"], report["move"]) == ("unsupported_runtime", MOVE)
    assert "load({ wasm })" in report["message"]


@pytest.mark.parametrize("flag", ["--no-expose-wasm", "--no-enable-sse4-1"])
def test_a_runtime_with_no_webassembly_or_no_simd_is_told_what_it_needs(project, flag):
    if "sse" in flag and platform.machine() != "x86_64":
        pytest.skip("V8 can turn SIMD off only on x86-64")
    direct, threaded = run("node", flag, "too_old.js", cwd=project).splitlines()
    assert direct == threaded
    assert direct.startswith("NaipesError unsupported_runtime: ")
    assert "Safari and iOS 16.4" in direct
