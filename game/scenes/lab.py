"""The lab: thousands of matches with and without the mods, measured again at every save."""

import secrets
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.lab.experiment import Experiment, Findings, Measured, Trial
from game.lab.targets import real_season
from game.mods.language import _
from game.mods.load import load_config
from game.mods.problems import BadInputError
from game.render import theme
from game.render.fields import picker
from game.render.layout import REST, across, down
from game.render.table import dropdown
from game.render.ui import Ui
from game.render.widgets import Button, meter, panel, tabs
from game.scenes.desk import Desk
from game.scenes.lab_figures import FiguresTab
from game.scenes.lab_odds import OddsTab
from game.scenes.lab_states import Selection, draw_states
from game.scenes.page import footer, page
from game.scenes.presets import with_own_presets
from game.scenes.stage import Scene
from game.scenes.world.directory import Directory
from game.world.people import POSITIONS
from game.world.world import lacking

MATCHES = (1000, 4000, 16_000)


class LabScene(Scene):
    holds_work = True

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.tab = desk, "figures"
        self.directory = Directory(desk)
        self.trial = Trial("", MATCHES[0], secrets.randbelow(1_000_000))
        self.problem = ""
        self.experiment: Experiment | None = None
        self.findings: Findings | None = None
        self.selection = Selection()
        self.figures, self.odds = FiguresTab(), OddsTab(self.selection)
        self.plain = desk.config
        self.watcher = desk.watcher()
        self._baseline: Measured | None = None
        self._progress = 0.0
        self._load()
        self._restart(self.trial)

    def _load(self) -> bool:
        try:
            self.plain, self.problem = with_own_presets(load_config()), ""
            self.desk.load_config()
        except BadInputError as error:
            self.problem = str(error)
        return not self.problem

    def _restart(self, trial: Trial) -> None:
        self.leave()
        leagues, presets = self.desk.world.leagues, self.desk.config.tactics.presets
        self.trial = replace(
            trial,
            league=trial.league if trial.league in leagues else next(iter(leagues), ""),
            preset=trial.preset if trial.preset in presets else None,
            world=self.desk.world.path,
        )
        self.experiment = self.findings = None

    @property
    def playable(self) -> bool:
        league = self.desk.world.leagues.get(self.trial.league)
        teams = league.teams if league and not lacking(league, self.desk.config) else ()
        return len(teams) > 1 and all(len(team.players) >= len(POSITIONS) for team in teams)

    def leave(self) -> None:
        if self.experiment:
            self.experiment.stop()

    def update(self, seconds: float) -> bool:
        # After a broken save, the last findings stay on screen.
        if (changed := self.watcher.saved(seconds)) and self._load():
            self._restart(self.trial)
        compiler = self.desk.compiler
        if self.experiment is None and compiler.ready and self.playable:
            self.experiment = Experiment(self.plain, self.desk.config, self.trial, self._baseline)
        if self.experiment and not self.findings and (found := self.experiment.findings):
            self.findings, self._baseline, changed = found, found.plain, True
        if failure := compiler.failure or (self.experiment and self.experiment.failure):
            self.problem, changed = failure, self.problem != failure
        share = self.experiment.progress if self.experiment else compiler.progress
        before, self._progress = self._progress, round(share, 2)
        return changed or before != self._progress

    def draw(self, ui: Ui) -> None:
        names = ", ".join(mod.name for mod in self.watcher.mods)
        note = _("With and without {mods}").format(mods=names) if names else _("No mod is on")
        bar, body = down(page(ui, _("Lab"), note), 44, REST)
        self._draw_bar(ui, bar)
        back = Button("back", _("Back"), self.close, "escape")
        if not self.playable:
            league = self.directory.headings().get(self.trial.league)
            words = lacking(league, self.desk.config) if league else ""
            words = words or _(
                "The lab needs a league of two or more teams, each with five players."
            )
            ui.text(words, panel(ui, body), colour=theme.MUTED, align="centre")
            footer(ui, "", back)
            return
        if self.problem:
            box, body = down(body, 116, REST)
            inside = panel(ui, box, _("These are the last good tables"))
            ui.paragraph(self.problem, inside, 14, theme.RED)
        config, league = self.desk.config, self.desk.world.leagues[self.trial.league]
        self.selection.keep_within(config)
        if self.tab == "figures":
            self.figures.draw(ui, body, self.findings, real_season(config, league.style))
        elif self.tab == "states":
            draw_states(ui, body, self.plain, config, self.findings, self.selection, self._explain)
        else:
            self.odds.draw(ui, body, config, league)
        advice = _("Save a file of a mod, and the lab measures again. Seed {seed}.")
        reseeded = replace(self.trial, seed=self.trial.seed + 1)
        footer(
            ui,
            advice.format(seed=self.trial.seed),
            Button("again", _("New seed"), lambda: self._restart(reseeded), "r"),
            back,
        )

    def _explain(self, outcome: str) -> None:
        self.selection.outcome, self.tab, self.ui.focus = outcome, "odds", "tab/odds"

    def _draw_bar(self, ui: Ui, bar: FRect) -> None:
        names, words, track, settings = across(bar, 360, REST, 180, 700, gap=16)
        pages = {"figures": _("Figures"), "states": _("States"), "odds": _("Odds")}
        tabs(ui, "tab", names, pages, self.tab, lambda tab: setattr(self, "tab", tab))
        if self.playable and not self.findings:
            doing = _("Playing") if self.experiment else _("Getting the engine ready")
            ui.text(doing, words, 14, theme.MUTED, align="right")
            meter(ui, track, self._progress, theme.AMBER)
        ui.box(settings, theme.PANEL, 10)
        presets = {key: _(preset.label) for key, preset in self.desk.config.tactics.presets.items()}
        counts = {count: _("{count:,} matches").format(count=count) for count in MATCHES}
        choices: dict[str, dict[Any, str]] = {
            "preset": {None: _("The teams' own coaches"), **presets},
            "matches": counts,
        }
        league, *places = across(settings.inflate(-10, -10), REST, REST, 190, gap=5)
        leagues, pick = self.directory.leagues(), partial(self._set, "league")
        picker(ui, "league", league, leagues, self.trial.league, pick)
        for place, (name, options) in zip(places, choices.items(), strict=True):
            dropdown(ui, name, place, options, getattr(self.trial, name), partial(self._set, name))

    def _set(self, name: str, value: Any) -> None:
        self._restart(replace(self.trial, **{name: value}))
