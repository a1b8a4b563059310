"""Lays a record out for a file, and decodes one from bytes. Rust writes and checks its content."""

import json

from naipes_fast._errors import RecordError, shown


def laid_out(record: str) -> str:
    """JSON with a line for each field, deck and round. It is ASCII, so any encoding will do."""
    lines = []
    for name, value in json.loads(record).items():
        if name in ("decks", "rounds") and value:
            text = "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
        else:
            text = json.dumps(value)
        lines.append(f'  "{name}": {text}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def text_of(record: object) -> str:
    if isinstance(record, str):
        return record.encode(errors="backslashreplace").decode()
    if not isinstance(record, bytes | bytearray):
        raise RecordError(f"expected a record's text or bytes, not {shown(record)}", "wrong_type")
    try:
        return record.decode(json.detect_encoding(record))
    except UnicodeDecodeError:
        message = "the record is not valid JSON: it is not UTF-8"
        raise RecordError(message, "invalid_json") from None
