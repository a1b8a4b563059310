"""Writes docs/api.md from the package's signatures and docstrings.

It reads the source and the stub, since attribute docstrings and native types are gone at run time.
So it needs no extra installed, either.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import naipes_fast

from tools.environment import ROOT

PAGE = ROOT / "docs" / "api.md"
MODULES = ["naipes_fast"]
MODULES += [f"naipes_fast.{name}" for name in ("escoba", "chinchon", "events", "protocol", "env")]
WIDTH = 96
PREFACE = """\
# API reference

<!-- Written by `python dev.py generate` from the docstrings. Edit those. -->

Every public name is on this page. Anything else, and any module whose name starts with an
underscore, may change. A class shown without parameters is a frozen dataclass, whose fields are its
keywords. The examples follow `import naipes_fast as nf` and
`from naipes_fast import chinchon, escoba`. Signatures use these shorthands:

| Type | Meaning |
|---|---|
| `Cards` | `tuple[Card, ...]` |
| `Rules`, `View`, `Move`, `RoundResult` | The class of that name in `escoba` or `chinchon`. Type checkers follow which: `Match(escoba.Rules()).view()` is an `escoba.View` |
| `Interval` | `tuple[float, float]`, low and high |
"""  # noqa: E501
SHORTHANDS = {
    r"Base(Rules|View)\[[^\]]*\]": r"\1",
    r"EscobaMove \| ChinchonMove": "Move",
    r"\b(Rules|View|Move)T(_co|_contra)?\b": r"\1",
    r"\bResultT(_co)?\b": "RoundResult",
    r"\b(Escoba|Chinchon)Move\b": "Move",
    r"\b_Cards\b": "Cards",
}


@dataclass(frozen=True)
class Entry:
    """A public name, or a member of a public class."""

    name: str
    declaration: str
    doc: str
    members: tuple["Entry", ...] = ()


@cache
def statements(module: str) -> list[ast.stmt]:
    """A module's top level, as a type checker sees it."""
    stem = Path(naipes_fast.__file__).parent.parent.joinpath(*module.split("."))
    paths = (stem / "__init__.py", stem.with_suffix(".py"), stem.with_suffix(".pyi"))
    source = next(path for path in paths if path.exists()).read_text(encoding="utf-8")
    return typed_branches(ast.parse(source).body)


def typed_branches(body: list[ast.stmt]) -> list[ast.stmt]:
    return [inner for node in body for inner in (node.body if type(node) is ast.If else [node])]


def name_of(node: ast.stmt) -> str | None:
    match node:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
            return name
        case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
            return name
    return None


def locate(module: str, name: str) -> tuple[str, int] | None:
    """The module and the statement that define a name, following imports within the package."""
    for index, node in enumerate(statements(module)):
        if name_of(node) == name:
            return module, index
        if isinstance(node, ast.ImportFrom) and str(node.module).startswith("naipes_fast."):
            for alias in node.names:
                if (alias.asname or alias.name) == name:
                    return locate(str(node.module), alias.name)
    return None


def shown(node: ast.expr) -> str:
    """A type, unquoted and in the page's shorthands."""
    quoted = isinstance(node, ast.Constant) and isinstance(node.value, str)
    text: str = ast.literal_eval(node) if quoted else ast.unparse(node)
    for pattern, shorthand in SHORTHANDS.items():
        text = re.sub(pattern, shorthand, text)
    return text


def signature(name: str, node: ast.FunctionDef) -> str:
    def parameter(argument: ast.arg, default: ast.expr | None = None) -> str:
        typed = argument.arg + (f": {shown(argument.annotation)}" if argument.annotation else "")
        return typed + (f" = {ast.unparse(default)}" if default else "")

    given = node.args
    positional = [*given.posonlyargs, *given.args]
    defaults = [*[None] * (len(positional) - len(given.defaults)), *given.defaults]
    parts = list(map(parameter, positional, defaults))
    if given.posonlyargs:
        parts.insert(len(given.posonlyargs), "/")
    if given.vararg or given.kwonlyargs:
        parts.append("*" + (parameter(given.vararg) if given.vararg else ""))
    parts += map(parameter, given.kwonlyargs, given.kw_defaults)
    if given.kwarg:
        parts.append("**" + parameter(given.kwarg))
    parts = [part for part in parts if not re.match(r"(self|cls)\b", part)]
    result = f" -> {shown(node.returns)}" if node.returns and node.name[0] != "_" else ""
    return f"{name}({', '.join(parts)}){result}"


def describe(name: str, body: list[ast.stmt], index: int) -> Entry:
    """A function, a property, a field or a constant."""
    match body[index + 1 : index + 2]:
        case [ast.Expr(value=ast.Constant(value=str(doc)))]:
            pass
        case _:
            doc = ""
    match body[index]:
        case ast.FunctionDef(decorator_list=[ast.Name(id="property")], returns=ast.expr() as kind):
            return Entry(name, f"{name}: {shown(kind)}", docstring(body[index]))
        case ast.FunctionDef() as function:
            decorators = map(ast.unparse, function.decorator_list)
            on_class = not {"classmethod", "staticmethod"}.isdisjoint(decorators)
            declaration = "classmethod " * on_class + signature(name, function)
            return Entry(name, declaration, docstring(function))
        case ast.Assign(value=ast.Call(func=ast.Subscript(slice=kind), args=[text])):
            return Entry(name, f"{name}: {shown(kind)}", ast.literal_eval(text))  # A view's field.
        case ast.AnnAssign(annotation=ast.Name(id="TypeAlias"), value=ast.expr() as value):
            return Entry(name, f"{name} = {shown(value)}", doc)
        case ast.AnnAssign(annotation=kind, value=value):
            if isinstance(value, ast.Call):  # An option of the rules, or a dataclass's `field`.
                keywords = {keyword.arg: keyword.value for keyword in value.keywords}
                doc = ast.literal_eval(keywords["doc"]) if "doc" in keywords else doc
                value = value.args[0] if "doc" in keywords else keywords.get("default")
            is_literal = isinstance(value, ast.Constant | ast.UnaryOp | ast.Tuple)
            default = f" = {ast.unparse(value)}" if value and is_literal else ""
            return Entry(name, f"{name}: {shown(kind)}{default}", doc)
    raise ValueError(f"{name} is public, so it needs a type annotation")


def docstring(node: ast.stmt) -> str:
    assert isinstance(node, ast.ClassDef | ast.FunctionDef)
    return ast.get_docstring(node) or ""


def describe_class(name: str, module: str, node: ast.ClassDef) -> Entry:
    """A class with its own members, and those that it takes from a private base."""
    members: dict[str, Entry] = {}
    declaration = name
    for base in node.bases:
        base_name = ast.unparse(base).partition("[")[0]
        if base_name.endswith("Error"):
            declaration = f"{name}({base_name})"
        elif place := locate(module, base_name):
            members |= {member.name: member for member in entry(base_name, *place).members}
    body = typed_branches(node.body)
    for index, statement in enumerate(body):
        member = name_of(statement) or "_"
        if member in ("__init__", "__new__") and not name.endswith("Error"):
            declaration = describe(name, body, index).declaration
        elif not member.startswith("_"):
            own = describe(member, body, index)
            inherited = members.pop(member, own)
            members[member] = Entry(member, own.declaration, own.doc or inherited.doc)
    methods_last = sorted(members.values(), key=lambda m: f"{m.name}(" in m.declaration)
    return Entry(name, f"class {declaration}", docstring(node), tuple(methods_last))


def entry(name: str, module: str, index: int) -> Entry:
    node = statements(module)[index]
    if isinstance(node, ast.ClassDef):
        return describe_class(name, module, node)
    return describe(name, statements(module), index)


def public_entries(module: str) -> list[Entry]:
    [listed] = (node for node in statements(module) if name_of(node) == "__all__")
    assert isinstance(listed, ast.Assign)
    names = (name for name in ast.literal_eval(listed.value) if f"{module}.{name}" not in MODULES)
    places = {name: locate(module, name) for name in sorted(names, key=str.swapcase)}
    if missing := [name for name, place in places.items() if place is None]:
        raise ValueError(f"{module} exports {missing}, but no definition was found")
    return [entry(name, *place) for name, place in places.items() if place]


def wrapped(declaration: str) -> str:
    """A long signature, broken between its parameters."""
    parts = re.fullmatch(r"([\w ]+\()(.*)(\)( -> .*)?)", declaration)
    if len(declaration) <= WIDTH or not parts:
        return declaration
    lines = ["   "]
    for parameter in re.split(r", (?=\*|/|\w+: )", parts[2]):
        if len(lines[-1]) + len(parameter) + 2 > WIDTH:
            lines.append("   ")
        lines[-1] += f" {parameter},"
    return "\n".join([parts[1], *lines, parts[3]])


EXAMPLE = re.compile(r"^>>> .*?(?=\n\n|\Z)", re.DOTALL | re.MULTILINE)


def table(heading: str, rows: list[tuple[str, str]]) -> str:
    """A cell has no room for a docstring's examples, so they are left out."""
    plain = [[EXAMPLE.sub("", cell).replace("|", "\\|") for cell in row] for row in rows]
    cells = [[" ".join(cell.split()) for cell in row] for row in plain]
    return f"| {heading} | |\n|---|---|\n" + "\n".join(f"| `{a}` | {b} |" for a, b in cells)


def row(item: Entry) -> tuple[str, str]:
    """A name that needs no section of its own, with its fields if it has any."""
    fields = ", ".join(member.declaration for member in item.members)
    notes = "".join(f" `{member.name}`: {member.doc}" for member in item.members if member.doc)
    declaration = item.declaration.removeprefix("class ") + (f"({fields})" if fields else "")
    return declaration, item.doc + notes


def section(module: str) -> Iterator[str]:
    prefix = module.removeprefix("naipes_fast.").replace("naipes_fast", "nf")
    yield f"## {module}\n\n{ast.get_docstring(ast.Module(statements(module), []))}"
    entries = public_entries(module)
    brief = [
        item
        for item in entries
        if prefix == "events" or not (item.members or item.declaration.startswith(f"{item.name}("))
    ]
    if brief:
        yield table("Name", [*map(row, brief)])
    for item in (item for item in entries if item not in brief):
        yield f"### `{prefix}.{item.name}`"
        if item.declaration != f"class {item.name}":
            yield f"```py\n{wrapped(item.declaration)}\n```"
        members, doc = item.members, EXAMPLE.sub(r"```pycon\n\g<0>\n```", item.doc)
        if item.name == "Rules":
            options = getattr(naipes_fast, prefix).Rules().to_dict()
            members = tuple(member for member in members if member.name not in options)
            doc += f"\n\nIts fields are [the options]({prefix}.md#options-and-presets)."
        yield doc
        if members:
            yield table("Member", [(member.declaration, member.doc) for member in members])


def page() -> str:
    return "\n\n".join([PREFACE.strip(), *(part for m in MODULES for part in section(m))]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
