"""Reads an export back: a folder, a workbook or one table. It adds and updates, never deletes."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from game.mods import limits
from game.mods.config import Config
from game.mods.language import N_, _
from game.mods.problems import BadInputError, Key, Problem, unknown
from game.world.attributes import ATTRIBUTES
from game.world.checks import FlawedError
from game.world.edits import Counts, Editor, editing
from game.world.letters import encodings_for
from game.world.people import Club, League, Manager, OwnCompetition, Player
from game.world.rosters.report import note_doubtful
from game.world.sharing.definitions import Entry, problems_in, read_definitions, store_definitions
from game.world.sharing.merging import Merger
from game.world.sharing.sheets import YAML, Line, Table, files_in, is_named, recognised
from game.world.spelling import plain
from game.world.tables import read_sheets

TITLES: dict[type, str] = {
    League: N_("Leagues"),
    Club: N_("Teams"),
    Player: N_("Players"),
    Manager: N_("Managers"),
    OwnCompetition: N_("Competitions"),
}


@dataclass
class Report:
    counts: dict[type, Counts] = field(default_factory=dict)
    assumed: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    def lines(self) -> list[str]:
        told = _("{table}: {added:,} added, {updated:,} updated, {unchanged:,} unchanged.")
        read = [told.format(table=_(TITLES[kind]), **vars(c)) for kind, c in self.counts.items()]
        return read + self.assumed + self.skipped


def is_export(path: Path) -> bool:
    """False for rosters, and for a file that can't be read at all."""
    if path.is_dir() or path.suffix.lower() in YAML:
        return True
    try:
        return path.suffix.lower() not in (".json", ".gz") and any(
            map(recognised, read_sheets(path))
        )
    except BadInputError:
        return False


def import_export(path: Path, world_path: Path, config: Config, code_page: str = "") -> Report:
    """Makes the world if it is missing."""
    handed_in = _HandIn(path, config, code_page)
    with editing(world_path) as editor:
        return handed_in.store(editor)


def read_into(editor: Editor, path: Path, config: Config) -> Report:
    """As one step, which can be undone."""
    return _HandIn(path, config).store(editor)


class _HandIn:
    def __init__(self, path: Path, config: Config, code_page: str = "") -> None:
        self.path, self.config, self.code_page, self.report = path, config, code_page, Report()
        self.problems: list[Problem] = []
        self.lines: dict[type, list[Line]] = defaultdict(list)
        self.entries: list[Entry] = []
        for file in files_in(path):
            self._read(file)
        self.entries += map(self._entry, self.lines.pop(OwnCompetition, []))
        self.problems += problems_in(self.entries, config)
        self._refuse_if_wrong()
        if not self.entries and not any(self.lines.values()):
            cause = _("There are no rows of an export here. `sideline export` shows their form.")
            raise BadInputError(Problem(cause, str(path)))

    def _read(self, file: Path) -> None:
        if file.suffix.lower() in YAML:
            if file == self.path or is_named(file.stem):
                self.entries += read_definitions(file)
            return
        if file.suffix.lower() == ".txt" and file != self.path and not is_named(file.stem):
            return  # a note that came with the tables
        for sheet in read_sheets(file, encodings_for(self.code_page)):
            if table := recognised(sheet):
                self._take(table)
            elif is_named(sheet.name):
                cause = _("The header of an export is missing: a row with `id` and other columns.")
                self.problems.append(Problem(cause, sheet.file, sheet.rows[0].line))
            else:
                cause = _("This is no table of an export, and was skipped.")
                self.report.skipped.append(str(Problem(cause, sheet.file)))

    def _take(self, table: Table) -> None:
        self.report.skipped += table.skipped()
        for line in table.lines(self.problems):
            self.lines[table.kind].append(line)
            if len(self.problems) > limits.PROBLEMS:
                self._refuse_if_wrong()

    def _entry(self, line: Line) -> Entry:
        def problem(path: Key, cause: str) -> Problem:
            return line.problem("definition", f"{'.'.join(map(str, path))}: {cause}")

        if "id" not in line.values:
            self.problems.append(line.problem("id", _("It can't be left empty.")))
        return Entry(line.values.get("id", ""), line.values.get("definition"), problem)

    def _refuse_if_wrong(self) -> None:
        if len(self.problems) > limits.PROBLEMS:
            more = Problem(_("There are more problems. Mend these first."))
            self.problems[limits.PROBLEMS :] = [more]
        if self.problems:
            raise BadInputError(*self.problems)

    def store(self, editor: Editor) -> Report:
        with editor.action(_("Imported {name}").format(name=self.path.name)) as step:
            mergers = self._merged(editor)
            try:
                editor.put(*(r for merger in mergers.values() for r in merger.records.values()))
            except FlawedError as error:
                for flaw in error.flaws:
                    line = mergers[type(flaw.record)].lines.get(flaw.record.id)
                    place = partial(line.problem, flaw.attribute) if line else Problem
                    self.problems.append(place(flaw.cause))
            self._refuse_if_wrong()
            store_definitions(editor, self.entries, self.config)
        rows = {kind: len(merger.records) for kind, merger in mergers.items()}
        for kind, count in (rows | {OwnCompetition: len(self.entries)}).items():
            if count:
                done = step.counts(kind)
                updated = done.updated + done.removed  # a competition put back as shipped
                unchanged = max(0, count - done.added - updated)
                self.report.counts[kind] = Counts(done.added, updated, unchanged)
        return self.report

    def _merged(self, editor: Editor) -> dict[type, Merger]:
        """Leagues and teams come first, so that the rows after them can name them."""
        mergers: dict[type, Merger] = {}
        for kind in (League, Club, Player, Manager):
            needed = self.lines[kind] or kind in (League, Club)
            merger = Merger(kind, editor.world.all(kind) if needed else [], self.problems)
            for name, attribute in ATTRIBUTES[kind].items():
                if attribute.sort == "link" and attribute.links_to in mergers:
                    _names_to_ids(self.lines[kind], name, mergers[attribute.links_to])
            merger.merge(self.lines[kind])
            mergers[kind] = merger
            self.report.assumed += [f"{_(TITLES[kind])}: {note}" for note in merger.assumed()]
            if not self.code_page:
                note_doubtful(self.report.assumed, merger.guessed_names())
        self._check_leagues(mergers[League])
        self._add_usual_leagues(mergers[League], mergers[Club])
        return mergers

    def _check_leagues(self, leagues: Merger) -> None:
        for key, league in leagues.records.items():
            for name, valid in (("rules", self.config.rules), ("style", self.config.styles)):
                if (value := getattr(league, name)) != getattr(leagues.existing.get(key), name, ""):
                    faults = unknown((), value, valid)
                    self.problems += [leagues.lines[key].problem(name, f.cause) for f in faults]

    def _add_usual_leagues(self, leagues: Merger, clubs: Merger) -> None:
        """Teams may come without leagues.csv, if their leagues are the built-in ones."""
        tables = self.config.world
        for key in dict.fromkeys(club.league for club in clubs.records.values()):
            if key in tables.leagues and key not in leagues.existing | leagues.records:
                plan = tables.leagues[key]
                habits = plan.habits(tables.usual)
                league = League(key, plan.name, habits.rules, habits.style, (), plan.country)
                leagues.records[key] = league


def _names_to_ids(lines: list[Line], column: str, targets: Merger) -> None:
    """A team or league may be written by name, if only one has it."""
    known: dict[str, Any] = targets.existing | targets.records
    names = Counter(plain(record.name) for record in known.values())
    ids = {plain(r.name): key for key, r in known.items() if names[plain(r.name)] == 1}
    ids |= {plain(key): key for key in known}
    for line in lines:
        if (typed := line.values.get(column)) and typed not in known:
            line.values[column] = ids.get(plain(typed), typed)
