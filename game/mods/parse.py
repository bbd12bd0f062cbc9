"""Bytes to a tree of nodes.

Built from PyYAML's events rather than by its loader, which guesses types, lets a repeated key win
silently and has no limits.
"""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import chardet
import yaml

from game.mods import limits
from game.mods.language import _
from game.mods.nodes import Node, dotted
from game.mods.problems import BadInputError, Key, Problem

ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "gb18030"),
)
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Text copied from a web page brings no-break spaces, which YAML takes for letters.
ODD_SPACE = re.compile(r"^ *(\w+:|-)?[\xa0\u2000-\u200b\u202f\u3000]", re.MULTILINE)


@dataclass(frozen=True)
class Parsed:
    root: Node
    size: int  # values, with aliases written out
    problems: tuple[Problem, ...]  # those that left the rest readable


def to_text(
    data: bytes, encodings: tuple[str, ...] = ENCODINGS, sample: bytes | None = None
) -> str:
    """`sample` is the part to judge by, if not all of it."""
    seen = data if sample is None else sample
    found = chardet.detect(
        seen, include_encodings=encodings, max_bytes=len(seen) + 1, empty_input_encoding="cp1252"
    )
    return data.decode(found["encoding"] or "utf-8", errors="replace")


@lru_cache(maxsize=128)  # a reload parses only the file that was saved
def parse(data: bytes, file: str, above: int = 0) -> Parsed:
    if len(data) > limits.FILE_BYTES:
        cause = _("The file is too large: the limit is {limit:,} bytes.")
        raise BadInputError(Problem(cause.format(limit=limits.FILE_BYTES), file))
    text = re.sub(r"\r\n?", "\n", to_text(data))
    _refuse_characters(text, file)
    try:
        return _Reader(text, file, above).document()
    except yaml.MarkedYAMLError as error:
        raise BadInputError(_syntax_problem(error, text, file)) from None


def _refuse_characters(text: str, file: str) -> None:
    for pattern, cause in (
        (CONTROL, _("Character {code} is not text. Save the file as plain text, in UTF-8.")),
        (ODD_SPACE, _("The line has a special space, {code}. Type ordinary spaces instead.")),
    ):
        if found := pattern.search(text):
            code, line = f"U+{ord(found[0][-1]):04X}", text.count("\n", 0, found.start()) + 1
            raise BadInputError(Problem(cause.format(code=code), file, line))


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    """PyYAML says where it gave up and why, in its own terms. This says what to mend."""
    lines, said = text.split("\n"), f"{error.context or ''} {error.problem}"
    stopped = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    begun = min(error.context_mark.line if error.context_mark else stopped, stopped)
    before = next((n for n in range(stopped - 1, -1, -1) if lines[n].split("#")[0].strip()), 0)
    if re.match(r"[ -]*\t", lines[stopped]):
        line, cause = stopped, _("The line is indented with a tab. Use spaces.")
    elif lines[stopped].lstrip().startswith("```"):
        line, cause = stopped, _("The backticks around copied text are no part of it. Delete them.")
    elif "depth" in said:  # libyaml looks ahead, and may meet its own limit before we meet ours
        line, cause = stopped, limits.too_deep()
    elif "quoted scalar" in said:
        line, cause = begun, _("A quote opened here is not closed, or holds a stray backslash.")
    elif "flow" in said:
        line, cause = begun, _("A bracket opened here is not closed, or a comma is missing in it.")
    elif "simple key" in said:
        line, cause = begun, _("Write `key: value`, with a colon and a space after the key.")
    elif "mapping values" in said and ": " not in lines[before] + " ":
        line, cause = before, _("Write `key: value`, with a colon and a space after the key.")
    elif "mapping values" in said and lines[stopped].split(" #")[0].count(": ") > 1:
        line, cause = stopped, _("Text that holds a colon needs quotes around it.")
    elif "mapping values" in said or "block" in said:
        line = stopped
        cause = _(
            "The line does not fit in. Keys of one level need the same indentation, and text that "
            "starts with a bracket or a quote needs quotes around all of it."
        )
    else:
        line = stopped
        cause = _("This is not valid YAML: {reason}. Text that starts with a sign needs quotes.")
    return Problem(cause.format(reason=error.problem), file, line + 1)


class _Reader:
    def __init__(self, text: str, file: str, above: int) -> None:
        self._next = yaml.CSafeLoader(text).get_event
        self._file, self._above = file, above
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and its depth
        self._size = self._deepest = 0
        self._problems: list[Problem] = []

    def document(self) -> Parsed:
        root = None
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, (), _line(event))
                if node.says(""):
                    continue
                if root is not None:
                    raise self._refusal(
                        node.line, _("A second document starts here. Delete `---`.")
                    )
                root = node
        root = root or Node({}, self._file, 1, above=self._above)
        return Parsed(root, self._size, tuple(self._problems))

    def _refusal(self, line: int, cause: str, path: Key = ()) -> BadInputError:
        return BadInputError(*self._problems, Problem(cause, self._file, line, dotted(path)))

    def _note(self, line: int, cause: str, path: Key) -> None:
        if len(self._problems) < limits.PROBLEMS:
            self._problems.append(Problem(cause, self._file, line, dotted(path)))

    def _count(self, values: int, depth: int, line: int) -> None:
        self._size += values
        self._deepest = max(self._deepest, depth)
        if self._size > limits.VALUES:
            raise self._refusal(line, limits.too_many_values())
        if depth > limits.DEPTH:
            raise self._refusal(line, limits.too_deep())

    def _node(self, event: Any, path: Key, line: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, path, line)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise self._refusal(
                line, _("Tags are not allowed. Quote text that starts with !."), path
            )
        size, deepest, self._deepest = self._size, self._deepest, 0
        self._count(1, len(path), line)
        value: str | list[Node] | dict[str, Node]
        if isinstance(event, yaml.ScalarEvent):
            value = self._text(event, path)
        elif isinstance(event, yaml.MappingStartEvent):
            value = self._mapping(path, bool(event.flow_style))
        else:
            value = []
            while not isinstance(item := self._next(), yaml.SequenceEndEvent):
                value.append(self._node(item, (*path, len(value)), _line(item)))
        quoted = bool(event.tag or getattr(event, "style", None))
        node = Node(value, self._file, line, quoted, self._above)
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size, self._deepest - len(path)
        self._deepest = max(self._deepest, deepest)
        return node

    def _alias(self, event: Any, path: Key, line: int) -> Node:
        if event.anchor not in self._anchors:
            cause = _("No anchor &{name} is complete before here. Quote text that starts with *.")
            raise self._refusal(line, cause.format(name=event.anchor), path)
        node, size, depth = self._anchors[event.anchor]
        self._count(size, len(path) + depth, line)
        return replace(node, line=line)

    def _text(self, event: Any, path: Key) -> str:
        text: str = event.value
        if len(text) > limits.TEXT:
            cause = _("The text is too long: the limit is {limit:,} characters.")
            raise self._refusal(_line(event), cause.format(limit=limits.TEXT), path)
        if event.style == '"' and CONTROL.search(text):
            raise self._refusal(
                _line(event), _("A backslash here makes a control character."), path
            )
        return text

    def _mapping(self, path: Key, in_braces: bool) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            line = _line(event)
            if not isinstance(event, yaml.ScalarEvent):
                cause = _("A key must be a name. Quote text that starts with a bracket.")
                raise self._refusal(line, cause, path)
            name = self._text(event, path)
            node = self._node(self._next(), (*path, name), line)
            if name == "<<":
                merged = self._merge(node, path) | merged
            elif in_braces and entries and name.isdecimal() and node.says(""):
                last = next(reversed(entries))  # {a: 0,35} reads as a: 0 and a key 35
                self._note(line, decimal_comma(f"{entries[last].value},{name}"), (*path, last))
            elif name in entries:
                cause = _("The key is repeated: it is also on line {line}. Keep one of the two.")
                self._note(line, cause.format(line=entries[name].line), (*path, name))
            else:
                entries[name] = node
        return merged | entries

    def _merge(self, node: Node, path: Key) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for source in node.value if isinstance(node.value, list) else [node]:
            if not isinstance(source.value, dict):
                raise self._refusal(node.line, _("`<<` needs an alias of a group of keys."), path)
            merged = source.value | merged
        return merged


def decimal_comma(text: str) -> str:
    cause = _("The comma in '{text}' is ambiguous. Write decimals with a point, as in {example}.")
    return cause.format(text=text[:40], example=text[:40].replace(".", "").replace(",", ".", 1))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
