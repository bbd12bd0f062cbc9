"""The list of saved matches, to watch again or to finish."""

from datetime import datetime
from functools import partial
from pathlib import Path

from game.match.saved import Heading, load_match, read_heading
from game.mods.language import _, day, stored_team_name
from game.mods.paths import user_data
from game.mods.problems import BadInputError
from game.render import theme
from game.render.layout import REST, inset
from game.render.table import Column, Table, open_actions
from game.render.ui import Ui
from game.render.widgets import Button, panel
from game.scenes import begin
from game.scenes.desk import Desk, saved_matches
from game.scenes.page import Message, footer, page
from game.scenes.preparing import when_ready
from game.scenes.stage import Scene


def heading_of(path: Path) -> Heading | None:
    try:
        return read_heading(path)
    except BadInputError:
        return None


def score_line(heading: Heading) -> str:
    home, away = map(stored_team_name, heading.teams)
    return f"{home}  {heading.score[0]}–{heading.score[1]}  {away}"


def open_saved(scene: Scene, desk: Desk, path: Path, carry_on: bool) -> None:
    def start() -> None:
        try:
            saved = load_match(path)
            match = (begin.resume if carry_on else begin.watch_saved)(desk, saved, path)
        except BadInputError as error:
            scene.stage.push(Message(_("This match can't be opened"), str(error)))
        else:
            scene.stage.push(match)

    when_ready(scene, desk.compiler, start)


def _when(saved: datetime) -> str:
    return f"{day(saved, 'yMMMd')} {day(saved, 'Hm')}"


class SavedScene(Scene):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.headings: dict[Path, Heading | None] = {}

    def enter(self) -> None:
        self.headings = {path: heading_of(path) for path in saved_matches()}

    def draw(self, ui: Ui) -> None:
        body = panel(ui, page(ui, _("Saved matches"), str(user_data() / "matches")))
        rows = [(path, heading) for path, heading in self.headings.items()]
        columns: list[Column[tuple[Path, Heading | None]]] = [
            Column(_("Match"), REST, lambda row: score_line(row[1]) if row[1] else row[0].name),
            Column(_("League"), 280, lambda row: _(row[1].league) if row[1] else ""),
            Column(
                "",
                160,
                lambda row: _state(row[1]),
                colour=lambda row: theme.AMBER if row[1] else theme.RED,
            ),
            Column(
                _("Saved"),
                160,
                lambda row: _when(row[1].saved.astimezone()) if row[1] else "",
                "right",
            ),
        ]
        Table("matches", columns, rows, lambda row: self._offer(*row), row_height=38, size=15).draw(
            ui, inset(body, -8, 0)
        )
        if not rows:
            ui.text(
                _("Every match you play or watch is kept here."),
                body,
                colour=theme.MUTED,
                align="centre",
            )
        footer(
            ui,
            _("Press a match to watch, finish or delete it"),
            Button("back", _("Back"), self.close, "escape"),
        )

    def _offer(self, path: Path, heading: Heading | None) -> None:
        actions = {_("Watch"): partial(open_saved, self, self.desk, path, False)}
        if heading and not heading.finished:
            actions = {_("Continue"): partial(open_saved, self, self.desk, path, True)} | actions
        actions[_("Delete")] = partial(self._ask_to_delete, path, heading)
        open_actions(self.ui, actions)

    def _ask_to_delete(self, path: Path, heading: Heading | None) -> None:
        def delete() -> None:
            path.unlink(missing_ok=True)
            self.enter()

        words = score_line(heading) if heading else path.name
        self.stage.push(Message(_("Delete this match?"), words, (_("Delete"), delete)))


def _state(heading: Heading | None) -> str:
    if not heading:
        return _("Damaged")
    return "" if heading.finished else _("Unfinished")
