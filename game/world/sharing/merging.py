"""Rows laid over the records that a world has."""

from collections import Counter, defaultdict
from typing import Any

from game.mods.language import _, ngettext
from game.mods.problems import Problem
from game.world.attributes import ATTRIBUTES, blank, changed
from game.world.people import Club
from game.world.sharing.sheets import Line
from game.world.spelling import plain, slug, unused

CODE_PAGES = ("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "mac_roman")


class Merger:
    """For one kind of record. `records` ends up with one for each row, and `lines` with its row."""

    def __init__(self, kind: Any, existing: list[Any], problems: list[Problem]) -> None:
        self.kind, self.problems = kind, problems
        self.existing = {record.id: record for record in existing}
        self.records: dict[str, Any] = {}
        self.lines: dict[str, Line] = {}
        self._tally: Counter[str] = Counter()

    def merge(self, lines: list[Line]) -> None:
        taken = {line.values["id"] for line in lines if "id" in line.values}
        spare = defaultdict(list)  # those that no row names by id
        for record in self.existing.values():
            if record.id not in taken:
                spare[plain(record.name)].append(record)
        taken |= self.existing.keys()
        for line in lines:
            key = line.values.get("id") or self._id_for(line, spare, taken)
            if (first := self.lines.setdefault(key, line)) is line:
                self.records[key] = self._record(key, line)
            elif first.values != line.values:
                cause = _("The id '{id}' is also on line {line} of {file}. Keep one of the two.")
                place = {"line": first.row.line, "file": first.table.sheet.file}
                self.problems.append(line.problem("id", cause.format(id=key, **place)))

    def _id_for(self, line: Line, spare: dict[str, list[Any]], taken: set[str]) -> str:
        """A row with no id is the record of that name and team, or one that got its id here."""
        draft = self._changed(blank(self.kind, ""), dict(line.values))
        wanted, namesakes = slug(draft.name)[:60] or "new", spare[plain(draft.name)]
        team = line.values.get("team")
        same = [one for one in namesakes if team in (None, getattr(one, "team", None))]
        if same := same or [one for one in namesakes if one.id.startswith(wanted)]:
            namesakes.remove(same[0])
            return str(same[0].id)
        taken.add(key := unused(wanted, taken))
        return key

    def _record(self, key: str, line: Line) -> Any:
        values = {name: value for name, value in line.values.items() if name != "id"}
        old = self.existing.get(key)
        if old is None:
            self._tally["doubtful"] += any(map(_has_lost_letters, values.values()))
            needed = [name for name, one in ATTRIBUTES[self.kind].items() if not one.optional]
            self._tally["defaults"] += any(name not in values for name in needed)
            return self._changed(blank(self.kind, key), values)
        self._tally["empty"] += len(values) + 1 < len(line.table.columns)
        for name, value in values.items():
            if isinstance(value, str) and _is_mangled(value, was := getattr(old, name)):
                self._tally["mangled"] += 1
                values[name] = was
        return self._changed(old, values)

    def _changed(self, old: Any, values: dict[str, Any]) -> Any:
        if self.kind is Club and (name := values.pop("name", "")) and name != old.name:
            city = values.get("city", old.city)
            city = city if f"{name} ".startswith(f"{city} ") else ""
            values |= {"city": city, "nickname": name.removeprefix(city).strip()}
        return changed(old, **values)

    def guessed_names(self) -> list[str]:
        """The new ones that came in a code page."""
        return [
            record.name
            for key, record in self.records.items()
            if self.lines[key].table.sheet.code_page
            and record.name != getattr(self.existing.get(key), "name", "")
        ]

    def assumed(self) -> list[str]:
        tally = self._tally
        notes = {
            "defaults": ngettext(
                "{count} new record lacks some values, and got ordinary ones.",
                "{count} new records lack some values, and got ordinary ones.",
                tally["defaults"],
            ),
            "empty": ngettext(
                "{count} row has empty cells. The values there were left as they were.",
                "{count} rows have empty cells. The values there were left as they were.",
                tally["empty"],
            ),
            "mangled": ngettext(
                "{count} name lost its accents when the file was saved, and was left as it was.",
                "{count} names lost their accents when the file was saved, and were left as they "
                "were.",
                tally["mangled"],
            ),
            "doubtful": ngettext(
                "{count} new record has a question mark where a letter may have been lost.",
                "{count} new records have a question mark where a letter may have been lost.",
                tally["doubtful"],
            ),
        }
        return [note.format(count=tally[key]) for key, note in notes.items() if tally[key]]


def _has_lost_letters(value: object) -> bool:
    return isinstance(value, str) and ("?" in value or "\ufffd" in value)


def _is_mangled(new: str, old: str) -> bool:
    """Whether `new` is `old` after a spreadsheet opened or saved it in the wrong code page."""
    if new == old or old.isascii():
        return False
    saved = {old.encode(page, errors="replace") for page in ("utf-8", *CODE_PAGES)}
    misread = {data.decode(page, errors="replace") for data in saved for page in CODE_PAGES}
    # Bytes that a code page has no letter for come back in different ways.
    return any(_legible(new) == _legible(text) for text in misread - {old})


def _legible(text: str) -> str:
    return "".join(char for char in text if char.isprintable() and char not in " \ufffd")
