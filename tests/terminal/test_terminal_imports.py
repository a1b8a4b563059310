"""The command uses the library as any program would, and its modules form no cycle."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

from naipes_fast import cli

ROOT = Path(cli.__file__).parent
MODULES = {
    ".".join(("naipes_fast.cli", *path.relative_to(ROOT).with_suffix("").parts)).removesuffix(
        ".__init__"
    ): path
    for path in ROOT.rglob("*.py")
}
# `serve` and `engine` start transports that have no public name.
ALLOWED = {
    "naipes_fast.cli.commands.serve": "naipes_fast._server",
    "naipes_fast.cli.commands.engine": "naipes_fast._native",
}


def imports(path, *, at_run_time=False):
    """Each name that a module imports, in full; inside functions too."""
    nodes = [ast.parse(path.read_text(encoding="utf-8"))]
    while nodes:
        node = nodes.pop()
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif not (
            at_run_time and isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        ):
            nodes += ast.iter_child_nodes(node)


def test_nothing_private_is_imported_but_the_support_module():
    private = {
        (module, name)
        for module, path in MODULES.items()
        for name in imports(path)
        if name.startswith("naipes_fast.") and not name.startswith(ALLOWED.get(module, " "))
        if any(
            part[0] == "_" and part[:2] != "__" for part in name.split(".") if part != "_support"
        )
    }
    assert len(MODULES) > 40
    assert private == set()


def test_no_module_imports_itself_by_way_of_others():
    def module_of(name):
        return name if name in MODULES else name.rpartition(".")[0]

    graph = {
        module: {module_of(name) for name in imports(path, at_run_time=True)} & MODULES.keys()
        for module, path in MODULES.items()
    }
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("naipes_fast.cli.render.screen") < order.index("naipes_fast.cli.menu.start")


def test_a_pipe_never_waits_for_prompt_toolkit():
    program = (
        "import sys; from naipes_fast.cli import main; main(['--seed', '1']);"
        "print('prompt_toolkit' in sys.modules, 'naipes_fast.cli.game.session' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], input=b"1\n\n1\n", capture_output=True)
    assert done.stdout.split()[-2:] == [b"False", b"True"]
