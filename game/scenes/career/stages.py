"""One stage of a competition on a page: its tables side by side, or its bracket."""

from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise
from math import ceil
from typing import TypeVar

from pygame import FRect

from game.career.competitions.views import Round, StageView, TieView
from game.mods.language import day
from game.render import theme
from game.render.layout import REST, across, centred, down, inset
from game.render.table import open_menu
from game.render.ui import Control, Ui
from game.render.widgets import caption, lit
from game.scenes.career import cells, games
from game.scenes.career.office import Office

T = TypeVar("T")
_MOST_TIES, _MOST_ROUNDS, _MOST_ROWS = 8, 5, 18  # down or across one page
_TIE = 62, 300  # its height, and its greatest width


def merged(stages: list[StageView]) -> list[StageView]:
    """A knock-out whose winners go on to another makes one bracket with it."""
    found: list[StageView] = []
    for stage in stages:
        before = found[-1].rounds if found else []
        if before and stage.rounds and len(before[-1].ties) == 2 * len(stage.rounds[0].ties):
            found[-1] = replace(found[-1], rounds=before + stage.rounds)
        else:
            found.append(stage)
    return found


def sheets(stage: StageView) -> list[tuple[str, StageView]]:
    """The stage cut into named parts that each fit a page. The one to show first is first."""
    if stage.tables:
        rows = max(len(table.rows) for table in stage.tables)
        size = 3 * max(_MOST_ROWS // (rows + 1), 1)
        parts = _cut(stage.tables, size)
        return [(_span(p[0].name, p[-1].name), replace(stage, tables=p)) for p in parts]
    found: list[tuple[str, list[Round]]] = []
    for large, run in groupby(stage.rounds[::-1], lambda each: len(each.ties) > _MOST_TIES):
        if large:
            found += [part for each in run for part in _in_columns(each)]
        else:
            brackets = (part[::-1] for part in _cut(list(run), _MOST_ROUNDS))
            found += [(_span(part[0].name, part[-1].name), part) for part in brackets]
    return [(name, replace(stage, rounds=rounds)) for name, rounds in found] or [("", stage)]


def _in_columns(large: Round) -> list[tuple[str, list[Round]]]:
    columns = [Round(large.name, ties) for ties in _cut(large.ties, _MOST_TIES)]
    parts = enumerate(_cut(columns, _MOST_ROUNDS - 1), 1)
    return [(f"{large.name} ({number})" if number > 1 else large.name, it) for number, it in parts]


def _cut(items: list[T], size: int) -> list[list[T]]:
    return [items[at : at + size] for at in range(0, len(items), size)]


def _span(first: str, last: str) -> str:
    return first if first == last else f"{first} – {last}"


def draw(ui: Ui, office: Office, area: FRect, stage: StageView) -> None:
    if stage.tables:
        _draw_tables(ui, office, area, stage)
    elif stage.rounds:
        _draw_bracket(ui, office, inset(area, 8, 0), stage.rounds)


def _draw_tables(ui: Ui, office: Office, area: FRect, stage: StageView) -> None:
    count = len(stage.tables)
    wide = 2 if count == 4 and len(stage.tables[0].rows) < _MOST_ROWS / 2 else min(count, 3)
    rows = down(area, *[REST] * ceil(count / wide))
    places = (place for row in rows for place in across(row, *[REST] * wide, gap=24))
    for number, (place, standings) in enumerate(zip(places, stage.tables, strict=False)):
        table = games.standings_table(ui, office, f"table{number}", standings, place.w)
        table.fill(ui, place, 27, 40)


def _draw_bracket(ui: Ui, office: Office, area: FRect, rounds: list[Round]) -> None:
    width = min((area.w - 36 * (len(rounds) - 1)) / len(rounds), _TIE[1])
    height = 30 + 2 * _TIE[0] * max(len(drawn.ties) for drawn in rounds)
    area = centred(area, (width + 36) * len(rounds) - 36, min(area.h, height))
    columns = across(area, *[width] * len(rounds), gap=36)
    placed: list[list[tuple[TieView, FRect]]] = []
    for column, drawn in zip(columns, rounds, strict=True):
        title, body = down(column, 26, REST, gap=4)
        caption(ui, drawn.name, title)
        slots = down(body, *[REST] * len(drawn.ties), gap=0)
        placed.append(
            [(t, centred(s, REST, _TIE[0])) for t, s in zip(drawn.ties, slots, strict=True)]
        )
    for earlier, later in pairwise(placed):
        _draw_links(ui, earlier, later)
    for number, ties in enumerate(placed):
        for row, (tie, place) in enumerate(ties):
            _draw_tie(ui, office, f"ties{number}/{row}", place, tie)


def _draw_links(
    ui: Ui, earlier: list[tuple[TieView, FRect]], later: list[tuple[TieView, FRect]]
) -> None:
    """Only where winners have gone on to meet their neighbours: a draw by lot would be a tangle."""
    if len(earlier) != 2 * len(later):
        return
    pairs = [(tie, start, *later[index // 2]) for index, (tie, start) in enumerate(earlier)]
    if all(tie.winner in onward.teams for tie, _start, onward, _end in pairs):
        for _tie, start, _onward, end in pairs:
            x, (top, bottom) = (start.right + end.left) / 2, sorted((start.centery, end.centery))
            ui.box(FRect(start.right, start.centery - 1, x - start.right, 2), theme.LINE, 0)
            ui.box(FRect(x - 1, top - 1, 2, bottom - top + 2), theme.LINE, 0)
            ui.box(FRect(x, end.centery - 1, end.left - x, 2), theme.LINE, 0)


def _open_tie(ui: Ui, office: Office, area: FRect, tie: TieView) -> None:
    clubs = office.career.clubs
    if len(tie.games) > 1:
        options = {
            game: f"{day(game.day, 'MMMd')} · {clubs[game.home].short_name}"
            f" {cells.score(game) or '–'} {clubs[game.away].short_name}"
            for game in tie.games
        }
        open_menu(ui, area, options, None, office.visit_game)
    elif tie.games:
        office.visit_game(tie.games[0])
    else:
        office.visit_team(tie.winner or tie.teams[0])


def _draw_tie(ui: Ui, office: Office, name: str, area: FRect, tie: TieView) -> None:
    hovered = ui.add(Control(name, area, partial(_open_tie, ui, office, area, tie)))
    ours = any(team in office.teams for team in tie.teams)
    ui.box(area, lit(theme.RAISED if ours else theme.ROW, hovered))
    for side, line in enumerate(down(inset(area, 10, 4), REST, REST, gap=0)):
        words, points = across(line, REST, 32, gap=4)
        won = tie.winner == tie.teams[side]
        ink = theme.MUTED if tie.winner and not won else theme.TEXT
        cells.draw_team(ui, words, office.career.clubs[tie.teams[side]], ink, won)
        if tie.score:
            ui.text(str(tie.score[side]), points, 14.5, theme.AMBER if won else ink, won, "right")
