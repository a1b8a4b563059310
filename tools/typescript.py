"""Writes js/src/protocol.ts, the TypeScript types of the protocol, from its JSON Schema."""

import json
import textwrap
from typing import Any

from naipes_fast import protocol

from tools.environment import ROOT

Schema = dict[str, Any]

FILE = ROOT / "js" / "src" / "protocol.ts"
HEADER = "// Written from the protocol's JSON Schema by `python dev.py generate`. Do not edit."
PRIMITIVES = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}


def comment(schema: Schema | bool, indent: str) -> str:
    description = schema.get("description", "") if isinstance(schema, dict) else ""
    lines = textwrap.wrap(description.replace("*/", "* /"), 93 - len(indent))
    if len(lines) > 1:
        block = ["/**", *(f" * {line}" for line in lines), " */"]
        return "".join(f"{indent}{line}\n" for line in block)
    return "".join(f"{indent}/** {line} */\n" for line in lines)


def alternatives(schema: Schema | bool, indent: str) -> list[str]:
    """The members of the union that a schema describes."""
    if isinstance(schema, bool):
        return ["unknown" if schema else "never"]
    if "$ref" in schema:
        return [schema["$ref"].rpartition("/")[2]]
    if "const" in schema or "enum" in schema:
        return [json.dumps(value) for value in schema.get("enum") or [schema["const"]]]
    if shapes := schema.get("anyOf") or schema.get("oneOf"):
        return list(dict.fromkeys(t for shape in shapes for t in alternatives(shape, indent)))
    if "allOf" in schema:
        return [" & ".join(grouped(shape, indent) for shape in schema["allOf"])]
    kinds = schema.get("type", "unknown")
    listed = [kinds] if isinstance(kinds, str) else kinds
    return list(dict.fromkeys(of_kind(kind, schema, indent) for kind in listed))


def of_kind(kind: str, schema: Schema, indent: str) -> str:
    if kind == "array" and "prefixItems" in schema:
        return f"readonly [{', '.join(written(item, indent) for item in schema['prefixItems'])}]"
    if kind == "array":
        return f"readonly {grouped(schema.get('items', True), indent)}[]"
    if kind == "object" and "properties" in schema:
        return members(schema, indent)
    if kind == "object":
        return f"{{ [name: string]: {written(schema.get('additionalProperties', True), indent)} }}"
    return PRIMITIVES.get(kind, kind)


def written(schema: Schema | bool, indent: str) -> str:
    return " | ".join(alternatives(schema, indent))


def grouped(schema: Schema | bool, indent: str) -> str:
    text = written(schema, indent)
    return f"({text})" if " " in text else text


def members(schema: Schema, indent: str) -> str:
    inner, lines = indent + "  ", []
    for name, shape in schema["properties"].items():
        key = name if name.isidentifier() else json.dumps(name)
        mark = "" if name in schema.get("required", ()) else "?"
        lines.append(f"{comment(shape, inner)}{inner}{key}{mark}: {written(shape, inner)};\n")
    return f"{{\n{''.join(lines)}{indent}}}"


def declaration(name: str, schema: Schema) -> str:
    return f"{comment(schema, '')}export type {name} = {written(schema, '')};"


def method(operation: str, definitions: dict[str, Schema]) -> str:
    request = f"{operation.title()}Request"
    reply = definitions[request]["x-reply"]
    mark = "?" if definitions[request]["required"] == ["op"] else ""
    signature = f'{operation}(request{mark}: Omit<{request}, "op">): {reply};'
    return f"{comment(definitions[request], '  ')}  {signature}\n"


def source() -> str:
    definitions = protocol.schema()["$defs"]
    operations = protocol.handle({"op": "info"})["operations"]
    methods = "".join(method(operation, definitions) for operation in operations)
    parts = [
        HEADER,
        f"export const OPERATIONS: readonly string[] = {json.dumps(operations)};",
        f"export interface Methods {{\n{methods}}}",
        *(declaration(name, definitions[name]) for name in sorted(definitions)),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    FILE.write_text(source(), encoding="utf-8", newline="\n")
