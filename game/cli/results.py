"""What `sideline sim` prints: one match's box score, or a summary of many."""

from rich.table import Table

from game.cli.printing import console, table
from game.engine.log import AWAY, HOME
from game.lab.figures import estimates
from game.lab.labels import labels
from game.lab.sample import Sample
from game.match.sheet import Sheet
from game.match.stats import BoxScore, Line
from game.mods import language
from game.mods.language import _, pgettext

SUMMARY = ("pts", "possessions", "fga", "fg_pct", "fg3a", "fg3_pct", "fta", "ft_pct", "orb", "drb",
           "ast", "stl", "blk", "tov", "pf", "home_win_pct", "home_margin",
           "overtime_rate")  # fmt: skip


def print_box_score(sheet: Sheet, score: BoxScore) -> None:
    out = console()
    out.print(_line_score(sheet, score))
    for side in (HOME, AWAY):
        out.print()
        out.print(_squad(sheet, score, side))
    out.print()
    out.print(_comparison(sheet, score))
    line = _("Pace {pace:.1f}. Lead changes: {changes}. Player of the match: {name}.")
    best = sheet.players[score.player_of_the_match].name
    out.print("\n" + line.format(pace=score.pace, changes=score.lead_changes, name=best))


def _line_score(sheet: Sheet, score: BoxScore) -> Table:
    regular = sheet.rules.clock.periods
    periods = [
        str(n) if n <= regular else _("OT{number}").format(number=n - regular)
        for n in range(1, len(score.teams[HOME].period_pts) + 1)
    ]
    made = table(
        _(sheet.fixture.league.name),
        *(f"{name:>3}" for name in periods),
        pgettext("score", "Final"),
    )
    for team, line in zip(sheet.teams, score.teams, strict=True):
        made.add_row(team.name, *map(str, line.period_pts), str(line.pts))
    return made


def _squad(sheet: Sheet, score: BoxScore, side: int) -> Table:
    made = table(sheet.teams[side].name, *_("MIN PTS FG 3P FT OR DR AS ST BL TO PF +/-").split())
    for number, line in score.squad(side).items():
        if line.played:
            player, (minutes, seconds) = sheet.players[number], divmod(round(line.seconds), 60)
            name = f"{player.number:>2} {player.first_name[:1]} {player.last_name}"
            made.add_row(
                name + "*" * line.starter,
                f"{minutes}:{seconds:02}",
                *_counts(line),
                f"{line.plus_minus:+}",
            )
    made.add_row(_("Total"), "", *_counts(score.teams[side]), style="bold")
    return made


def _counts(line: Line) -> list[str]:
    shots = (line.fgm, line.fga), (line.fg3m, line.fg3a), (line.ftm, line.fta)
    others = line.orb, line.drb, line.ast, line.stl, line.blk, line.tov, line.pf
    return [str(line.pts), *(f"{made}-{taken}" for made, taken in shots), *map(str, others)]


def _comparison(sheet: Sheet, score: BoxScore) -> Table:
    made, named = table("", *(f"{team.short_name:>6}" for team in sheet.teams)), labels()
    for name in ("efg_pct", "ts_pct"):
        made.add_row(
            named[name].words,
            *(language.figure(getattr(team, name), ".1%") for team in score.teams),
        )
    made.add_row(
        _("Offensive rating"),
        *(language.figure(score.offensive_rating(s), ".1f") for s in (HOME, AWAY)),
    )
    for name in ("paint_pts", "turnover_pts", "break_pts", "second_chance_pts", "largest_lead"):
        made.add_row(named[name].words, *(str(getattr(team, name)) for team in score.teams))
    return made


def print_summary(sample: Sample) -> None:
    out, found, named = console(), estimates(sample), labels()
    out.print(_standings(sample))
    heading = _("Averages of {matches:,} matches").format(matches=sample.matches)
    averages = table(heading, "", "+/-")
    for name in SUMMARY:
        label, figure = named[name], found[name]
        averages.add_row(label.words, label.write(figure.value), label.number(figure.margin))
    out.print()
    out.print(averages)


def _standings(sample: Sample) -> Table:
    sums = sample.sums()
    made = table(_("Team"), _("Won"), _("Lost"), _("Win %"), _("For"), _("Against"))
    columns = (sums[f"{name}_by_team"] for name in ("played", "won", "scored", "conceded"))
    rows = [row for row in zip(sample.teams.values(), *columns, strict=True) if row[1]]
    for team, played, won, scored, conceded in sorted(rows, key=lambda row: -row[2] / row[1]):
        means = (language.figure(total / played, ".1f") for total in (100 * won, scored, conceded))
        made.add_row(team.name, str(won), str(played - won), *means)
    return made
