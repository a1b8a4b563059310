"""Writes js/src/protocol.ts, the TypeScript types of the protocol, from its JSON Schema.

A reply depends on its request in two ways, and each becomes a type parameter. `G` is the game, so
that the `view` of a reply about Chinchón has `discards`. `C` is the form of a card, which the
request chooses with `cards_as`.
"""

import json
import textwrap
from typing import Any

from naipes_fast import protocol

from tools.environment import ROOT

Schema = dict[str, Any]

FILE = ROOT / "js" / "src" / "protocol.ts"
PRIMITIVES = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}
PARAMETERS = {"G": "G extends GameName = GameName", "C": "C = string"}
PRELUDE = """\
// Written from the protocol's JSON Schema by `python dev.py generate`. Do not edit.

export type GameName = "escoba" | "chinchon";

type ByGame<G, Escoba, Chinchon> = G extends "escoba" ? Escoba : Chinchon;

/** The card that each value of a request's `cards_as` asks for. */
export type CardForms = { text: string; rank: CardByRank; value: CardByValue };"""


def comment(schema: Schema | bool, indent: str) -> str:
    description = schema.get("description", "") if isinstance(schema, dict) else ""
    lines = textwrap.wrap(description.replace("*/", "* /"), 93 - len(indent))
    if len(lines) > 1:
        block = ["/**", *(f" * {line}" for line in lines), " */"]
        return "".join(f"{indent}{line}\n" for line in block)
    return "".join(f"{indent}/** {line} */\n" for line in lines)


def angled(items: list[str]) -> str:
    return f"<{', '.join(items)}>" if items else ""


class Declarations:
    """The definitions of a schema as TypeScript, each written when it is first referred to."""

    def __init__(self, definitions: dict[str, Schema]) -> None:
        self.definitions = definitions
        self.written: dict[str, Declaration] = {}

    def __getitem__(self, name: str) -> "Declaration":
        if name not in self.written:
            self.written[name] = Declaration(name, self)
        return self.written[name]


class Declaration:
    """One `export type`, and the type parameters that it turned out to need."""

    def __init__(self, name: str, others: Declarations) -> None:
        self.name, self.others = name, others
        self.used: set[str] = set()
        schema = others.definitions[name]
        body = self.type_of(schema, "")
        self.parameters = [parameter for parameter in PARAMETERS if parameter in self.used]
        head = name + angled([PARAMETERS[parameter] for parameter in self.parameters])
        self.text = f"{comment(schema, '')}export type {head} = {body};"

    def type_of(self, schema: Schema | bool, indent: str) -> str:
        return " | ".join(self.alternatives(schema, indent))

    def grouped(self, schema: Schema | bool, indent: str) -> str:
        text = self.type_of(schema, indent)
        return f"({text})" if " " in text else text

    def alternatives(self, schema: Schema | bool, indent: str) -> list[str]:
        """The members of the union that a schema describes."""
        if isinstance(schema, bool):
            return ["unknown" if schema else "never"]
        if "$ref" in schema:
            return [self.reference(schema["$ref"].rpartition("/")[2])]
        if "const" in schema or "enum" in schema:
            return [json.dumps(value) for value in schema.get("enum") or [schema["const"]]]
        if shapes := schema.get("anyOf") or schema.get("oneOf"):
            members = (member for shape in shapes for member in self.alternatives(shape, indent))
            return self.by_game(list(dict.fromkeys(members)))
        if "allOf" in schema:
            return [" & ".join(self.grouped(shape, indent) for shape in schema["allOf"])]
        kinds = schema.get("type", "unknown")
        listed = [kinds] if isinstance(kinds, str) else kinds
        return list(dict.fromkeys(self.of_kind(kind, schema, indent) for kind in listed))

    def reference(self, name: str) -> str:
        if name == "Card":
            self.used.add("C")
            return "C"
        self.used.update(self.others[name].parameters)
        return name + angled(self.others[name].parameters)

    def by_game(self, members: list[str]) -> list[str]:
        """Lets `G` choose between `EscobaX | ChinchonX`. A request goes on taking either."""
        match members:
            case [escoba, chinchon, *rest] if (
                escoba.startswith("Escoba")
                and chinchon.startswith("Chinchon")
                and not self.name.endswith("Request")
            ):
                self.used.add("G")
                return [f"ByGame<G, {escoba}, {chinchon}>", *rest]
        return members

    def of_kind(self, kind: str, schema: Schema, indent: str) -> str:
        if kind == "array" and "prefixItems" in schema:
            items = (self.type_of(item, indent) for item in schema["prefixItems"])
            return f"readonly [{', '.join(items)}]"
        if kind == "array" and self.name == "CardsInput":
            return f"Iterable<{self.type_of(schema['items'], indent)}>"
        if kind == "array":
            return f"readonly {self.grouped(schema.get('items', True), indent)}[]"
        if kind == "object" and "properties" in schema:
            return self.object_type(schema, indent)
        if kind == "object":
            values = self.type_of(schema.get("additionalProperties", True), indent)
            return f"{{ [name: string]: {values} }}"
        return PRIMITIVES.get(kind, kind)

    def object_type(self, schema: Schema, indent: str) -> str:
        inner, lines = indent + "  ", []
        fields, required = schema["properties"], schema.get("required", ())
        for name, shape in fields.items():
            key = name if name.isidentifier() else json.dumps(name)
            mark = "" if name in required else "?"
            if name == "game" and name in required and shape.get("type") != "object":
                self.used.add("G")
                written = "G"
            else:
                written = self.type_of(shape, inner)
            lines.append(f"{comment(shape, inner)}{inner}{key}{mark}: {written};\n")
        members = f"{{\n{''.join(lines)}{indent}}}"
        if "move" in required and "captured" in fields:
            self.used.add("G")
            captured = self.type_of(fields["captured"], inner)
            return f"{members} & ByGame<G, {{ captured: {captured} }}, unknown>"
        if self.name == "CardObject":
            # It may have other keys. A class fits only the first, and a literal only the second.
            return f"{members} & (object | {{ [name: string]: unknown }})"
        return members


def method(operation: str, types: Declarations, *, is_async: bool) -> str:
    """An operation's signature. If its reply has cards, one for `cards_as` comes before it."""
    request = types[f"{operation.title()}Request"]
    schema = types.definitions[request.name]
    reply = types[schema["x-reply"]]
    game = [PARAMETERS["G"]] if "G" in request.parameters + reply.parameters else []
    fields = f'Omit<{request.name}{"<G>" if "G" in request.parameters else ""}, "op">'

    def signature(parameters: list[str], argument: str, card: str) -> str:
        result = reply.name + angled([card if p == "C" else p for p in reply.parameters])
        rest = f", options?: Options): Promise<{result}>" if is_async else f"): {result}"
        return f"{comment(schema, '  ')}  {operation}{angled(parameters)}({argument}{rest};\n"

    mark = "?" if schema["required"] == ["op"] else ""
    as_text = signature(game, f"request{mark}: {fields}", "string")
    if "C" not in reply.parameters:
        return as_text
    parameters = [*game, "F extends keyof CardForms = never"]
    return signature(parameters, f"request: {fields} & {{ cards_as: F }}", "CardForms[F]") + as_text


def default_rules(games: dict[str, Any]) -> str:
    lines = ["export const DEFAULT_RULES = new Map<unknown, Map<string, unknown>>(["]
    for game, described in games.items():
        pairs = json.dumps([[option["name"], option["default"]] for option in described["options"]])
        lines.append(f'  ["{game}", new Map<string, unknown>({pairs})],')
    return "\n".join([*lines, "]);"])


def source() -> str:
    types = Declarations(protocol.schema()["$defs"])
    info = protocol.handle({"op": "info"})
    operations = info["operations"]
    direct = "".join(method(operation, types, is_async=False) for operation in operations)
    threaded = "".join(method(operation, types, is_async=True) for operation in operations)
    parts = [
        PRELUDE,
        f"export const OPERATIONS: readonly string[] = {json.dumps(operations)};",
        default_rules(info["games"]),
        f"export interface Methods {{\n{direct}}}",
        f"export interface AsyncMethods<Options> {{\n{threaded}}}",
        *(types[name].text for name in sorted(types.definitions)),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    FILE.write_text(source(), encoding="utf-8", newline="\n")
