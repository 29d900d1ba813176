"""The JSON values in a text, as people write them: indented or not, with comments and slips."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final

BOM: Final = "\ufeff"
_TOKEN: Final = re.compile(
    rf"""
      (?P<strict>"(?:[^"\\\n]|\\.)*+")
    | (?P<remark>(?://|\#|```|~~~).*|/\*(?s:.*?)\*/)
    | (?P<quoted>'[^'\n]*'|[\u201c\u201e][^\u201c\u201d\n]*[\u201c\u201d]|\u2018[^\u2019\n]*\u2019)
    | (?P<space>[^\S\n]|[{BOM}\u200b])
    | (?P<bare>[\w*+.-]++(?:\ ++[\w*+.-]++)*+)
    """,
    re.VERBOSE,
)
_LAST_COMMA: Final = re.compile(r'("(?:[^"\\\n]|\\.)*+")|,(?=\s*+[\]}])')
_LITERAL: Final = re.compile(
    r"true|false|null|NaN|-?Infinity|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?"
)
_PYTHON: Final = {"True": "true", "False": "false", "None": "null"}
_VALUE_START: Final = re.compile(r"[^\s,;]")
_LIST_START: Final = re.compile(r"\[ *\n|\[\s*\{.*[,{\[] *\n|\[\s*\{ *\n")
_LIST_END: Final = re.compile(r"^\]", re.MULTILINE)


@dataclass(frozen=True)
class Value:
    """What starts on a line: some data, or why there is none."""

    line: int
    data: Any = None
    fault: str = ""


def values_in(text: str) -> Iterator[Value]:
    """A broken value is one fault, however many lines it has, and reading goes on after it."""
    # `splitlines` would also split at characters that a JSON string may hold.
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Most files are JSON as they stand, and mending costs more than reading.
    values = []
    for value in _strict_values(text):
        if value.fault:
            mended = _LAST_COMMA.sub(lambda found: found[1] or "", _TOKEN.sub(_as_json, text))
            return _strict_values(mended)
        values.append(value)
    return iter(values)


def _strict_values(strict: str) -> Iterator[Value]:
    decoder = json.JSONDecoder()
    line, start, end = 1, 0, 0
    while found := _VALUE_START.search(strict, end):
        line += strict.count("\n", start, found.start())
        start = found.start()
        fault = "Not JSON: a position starts with {."
        try:
            if found[0] in "[{":
                data, end = decoder.raw_decode(strict, start)
                yield Value(line, data)
                continue
        except json.JSONDecodeError as error:
            elsewhere = f", on line {error.lineno}" if error.lineno != line else ""
            if error.pos >= len(strict.rstrip()):
                fault = "Not JSON: it ends before every bracket is closed."
            else:
                fault = f"Not JSON{elsewhere}: {error.msg.removesuffix(' at')}."
        except (RecursionError, ValueError):
            fault = "The JSON is nested too deeply, or has too long a number."
        yield Value(line, fault=fault)
        end = _after_broken_value(strict, start)


def _as_json(token: re.Match[str]) -> str:
    """Lines keep their numbers, and what is JSON already stays as it is."""
    text = token[0]
    match token.lastgroup:
        case "remark":
            return "\n" * text.count("\n")
        case "quoted":
            return json.dumps(text[1:-1])
        case "space":
            return " "
        case "bare" if not _LITERAL.fullmatch(text):
            return _PYTHON.get(text) or json.dumps(text)
    return text


def _after_broken_value(text: str, start: int) -> int:
    if _LIST_START.match(text, start):
        closed = _LIST_END.search(text, start)
        return closed.end() if closed else len(text)
    # An object that is indented further is a part of the broken one.
    indent = start - text.rfind("\n", 0, start) - 1
    following = re.compile(rf"\n {{0,{indent}}}(?=\{{|\[\s*\{{)").search(text, start)
    return following.end() if following else len(text)
