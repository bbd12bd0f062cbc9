"""The tables of a web page. Basketball-Reference's "Excel workbook" is one, named .xls."""

import re
from html.parser import HTMLParser

LONGEST_PAGE = 8_000_000  # characters

Cells = list[list[str]]


def is_page(text: str) -> bool:
    return bool(re.match(r"[\ufeff\s]*<(!doctype|html|table|meta|div)", text[:1000], re.IGNORECASE))


def tables_in(page: str) -> list[tuple[str, Cells]]:
    """Each with its id, or else its number."""
    reader = _Reader()
    reader.feed(page)
    return reader.tables


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[tuple[str, Cells]] = []
        self.row: list[str] = []
        self.in_cell = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "table":
            self.tables.append((dict(attrs).get("id") or str(len(self.tables) + 1), []))
        elif tag == "tr" and self.tables:
            self.row, self.in_cell = [], False
            self.tables[-1][1].append(self.row)
        elif tag in ("td", "th"):
            self.row.append("")
            self.in_cell = True

    def handle_endtag(self, tag: str) -> None:
        self.in_cell &= tag not in ("td", "th", "table")

    def handle_data(self, data: str) -> None:
        if self.in_cell:
            self.row[-1] += data
