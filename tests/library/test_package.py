"""What importing the package does, and what it offers."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib import import_module, metadata, resources
from pathlib import Path

import naipes_fast as nf
import pytest

from tools.api_reference import MODULES


def python(*args, under=()):
    command = [*under, sys.executable, *args]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)


def output(*args, under=()):
    done = python(*args, under=under)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def loaded_by(code):
    program = f"import sys; before = set(sys.modules)\n{code}\nprint(*set(sys.modules) - before)"
    return set(output("-c", program).split())


def test_import_loads_nothing_slow():
    loaded = loaded_by("import naipes_fast")
    assert "naipes_fast._native" in loaded
    assert not loaded & {"dataclasses", "typing", "re", "naipes_fast._match"}


def test_the_library_needs_only_the_standard_library():
    loaded = loaded_by("from naipes_fast import *; Bot().choose(Match(escoba.Rules()).view())")
    standard = {*sys.stdlib_module_names, "_missing_stdlib_info"}  # Part of 3.15, but unlisted.
    assert {name.partition(".")[0] for name in loaded} - standard == {"naipes_fast"}


def test_names_can_first_be_used_from_many_threads_at_once():
    program = """if True:
        import threading, naipes_fast as nf
        from concurrent.futures import ThreadPoolExecutor
        start = threading.Barrier(len(nf.__all__))
        def fetch(name):
            start.wait()
            return getattr(nf, name)
        found = ThreadPoolExecutor(len(nf.__all__)).map(fetch, nf.__all__)
        print(list(found) == [getattr(nf, name) for name in nf.__all__])
    """
    assert output("-c", program) == "True"


def test_dir_lists_the_public_names_and_others_are_refused():
    assert dir(nf) == sorted(nf.__all__)
    with pytest.raises(AttributeError, match="'naipes_fast' has no attribute 'Macth'"):
        _ = nf.Macth


@pytest.mark.parametrize("name", MODULES)
def test_help_has_words_for_every_class_and_function(name):
    module = pytest.importorskip(name) if name.endswith(".env") else import_module(name)
    public = {name: getattr(module, name) for name in module.__all__}
    assert [name for name, value in public.items() if callable(value) and not value.__doc__] == []


def test_there_is_one_version_number():
    assert nf.__version__ == metadata.version("naipes-fast")
    assert output("-m", "naipes_fast", "--version") == f"naipes-fast {nf.__version__}"


def test_types_are_shipped():
    assert {"py.typed", "_native.pyi"} <= {file.name for file in resources.files(nf).iterdir()}


def test_the_typed_program_runs():
    assert output(Path(__file__).with_name("typed_program.py")) == ""


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="this Python has a GIL")
def test_the_gil_stays_off():
    everything = "from naipes_fast import *; from naipes_fast import cli, protocol"
    assert output("-c", f"import sys; {everything}; print(sys._is_gil_enabled())") == "False"


@pytest.fixture
def qemu():
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        pytest.skip("needs Linux on x86-64")
    if not shutil.which("qemu-x86_64") and not os.environ.get("CI"):
        pytest.skip("needs qemu-user")
    return lambda model: ("qemu-x86_64", "-cpu", model)


@pytest.mark.parametrize("model", ["qemu64", "Penryn", "Nehalem,-popcnt"])
def test_an_old_processor_is_refused_in_words(qemu, model):
    done = python("-c", "import naipes_fast", under=qemu(model))
    assert done.returncode == 1
    assert "ImportError: this build of naipes-fast needs an x86-64-v2 processor" in done.stderr


def test_the_oldest_processor_admitted_plays_as_this_one_does(qemu):
    program = """if True:
        import naipes_fast as nf
        for rules in nf.escoba.Rules(target=3), nf.chinchon.Rules(limit=5, jokers=2):
            for level in nf.LEVELS:
                match, bot = nf.Match(rules, seed=1), nf.Bot(level, seed=1, playouts=16)
                while not match.rounds:
                    match.play(bot.choose(match.view()))
                print(level, *match.moves)
    """
    assert output("-c", program, under=qemu("Nehalem")) == output("-c", program) != ""
