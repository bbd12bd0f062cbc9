"""The timeout screen. It also opens at breaks, and for orders given from the sideline."""

from functools import partial

from pygame import FRect

from game.engine.log import Kind
from game.match.advice import advise
from game.match.forecast import Forecaster
from game.match.live import LiveMatch
from game.match.orders import Orders
from game.mods.language import _, nickname
from game.render import theme
from game.render.canvas import LEADING
from game.render.forecast import draw_comparison
from game.render.layout import REST, across, centred, down, inset
from game.render.scoreboard import HEIGHT, draw_scoreboard
from game.render.shots import draw_shot_chart
from game.render.table import dropdown
from game.render.ui import Ui
from game.render.widgets import Button, button_row, panel, tabs
from game.scenes import orders_five, orders_team
from game.scenes.draft import Draft, Version
from game.scenes.outlook import Outlook
from game.scenes.page import FOOT, Message, Prompt, footer, heading
from game.scenes.presets import save_preset, with_own_presets
from game.scenes.stage import Scene
from game.scenes.viewing import Viewing


class OrdersScene(Scene):
    def __init__(self, viewing: Viewing, outlook: Outlook, side: int, title: str = "") -> None:
        """With no `title`, play has not stopped: the coach is calling from the sideline."""
        super().__init__()
        assert viewing.live and outlook.forecaster
        self.live: LiveMatch = viewing.live
        self.forecaster: Forecaster = outlook.forecaster
        self.viewing, self.side, self.title = viewing, side, title
        self.roster, self.page = "bench", "orders"
        self._asked: Orders | None = None
        self._drawn: object = None
        self._chance = outlook.chance(viewing.now)  # the home team's, if nothing changes
        start = Version(self.live.orders(side, viewing.shown), self.live.switched_off(side))
        self.draft = Draft(viewing.now, side, viewing.config.tactics, start)
        self.advice = advise(self.live, side, viewing.shown)

    def update(self, seconds: float) -> bool:
        if self._asked != self.draft.orders:
            self._asked = self.draft.orders
            self.forecaster.compare(self.side, self._asked, self.viewing.shown)
        if comparison := self.forecaster.comparison:
            ours = comparison.before.win_chance
            self._chance = 1 - ours if self.side else ours
        drawn, self._drawn = self._drawn, comparison
        return drawn != comparison

    def enter(self) -> None:
        self._asked = None  # with two coaches, the other's screen has had the forecaster

    def leave(self) -> None:
        self.forecaster.stop_comparing()

    def confirm(self) -> None:
        first, last, shown = self.draft.versions[0], self.draft.latest, self.viewing.shown
        for rule in sorted(first.switched_off ^ last.switched_off):
            self.live.switch_rule(self.side, rule, rule not in last.switched_off, shown)
        if last.orders != first.orders:
            self.live.give_orders(self.side, last.orders, shown)
        if (first.orders, first.switched_off) != (last.orders, last.switched_off):
            self.viewing.replan()
        if not self.title and any(self.draft.replaces(n) is not None for n in self.draft.five):
            self.stage.notify(_("Substitutes are waiting for the next dead ball."))
        self.close()

    def load_preset(self, name: str) -> None:
        self.draft.adopt(
            self.live.preset(
                self.side, self.draft.tactics.presets[name], self.viewing.shown, self.draft.orders
            ),
            name,
        )

    def _ask_preset_name(self) -> None:
        suggested = _("My plan {number}").format(
            number=sum(n.startswith("my_") for n in self.draft.tactics.presets) + 1
        )
        self.stage.push(Prompt(_("Save these orders as a preset"), suggested, self._save_preset))

    def _save_preset(self, label: str) -> None:
        name = save_preset(label, self.draft.orders, self.live.sheet.players)
        self.viewing.config = with_own_presets(self.viewing.config)
        self.draft.tactics = self.viewing.config.tactics
        self.draft.adopt(self.draft.orders, name)
        self.stage.notify(_("Saved as the preset '{name}'.").format(name=label))

    def draw(self, ui: Ui) -> None:
        ui.box(ui.area, theme.BACKGROUND, 0)
        frame = self.viewing.frame
        reading = None if self.title else (frame.period, frame.clock, frame.shot_clock)
        draw_scoreboard(ui, self.draft.moment, self._chance, self.side, reading)
        _board, head, body, _foot = down(
            inset(ui.area, theme.MARGIN, 0), HEIGHT, 56, REST, FOOT + theme.GAP, gap=0
        )
        main, aside = across(body, REST, 400)
        five, lower = down(main, REST, REST)
        roster, team = across(lower, REST, 524)
        orders_five.draw_five(ui, five, self.draft)
        self._draw_roster(ui, roster)
        self._draw_team(ui, team)
        forecast, assistant, shots = down(aside, 176, 236, REST)
        changed = self.draft.orders != self.draft.before
        title = _("If you go with these orders") if changed else _("If nothing changes")
        draw_comparison(ui, panel(ui, forecast, title), self.forecaster.comparison, changed)
        self._draw_assistant(ui, panel(ui, assistant, _("Assistant")))
        self._draw_shots(ui, shots)
        self._draw_head(ui, head)
        self._draw_foot(ui)

    def _draw_head(self, ui: Ui, area: FRect) -> None:
        words, presets = across(area, REST, 400)
        team = nickname(self.live.sheet.teams[self.side])
        note = _("Changes for {team} are marked in amber and take effect when play resumes")
        if not self.title:
            note = _("Orders for {team} take effect at once; substitutes wait for a dead ball")
        if len(self.viewing.humans) > 1:
            words = self._draw_turn(ui, words)
        heading(ui, words, self.title or _("From the sideline"), note.format(team=team))
        menu, save = across(centred(presets, REST, 34), REST, 142, gap=0)
        known, latest = self.draft.tactics.presets, self.draft.latest
        names = {name: _(preset.label) for name, preset in known.items()}
        about = {name: _(preset.about) for name, preset in known.items()}
        shown = (
            _("{preset} (edited)").format(preset=names[latest.preset])
            if latest.preset
            else _("Load a preset")
        )
        chosen = "" if latest.edited else latest.preset
        dropdown(
            ui,
            "presets",
            menu,
            names,
            chosen,
            self.load_preset,
            about,
            placeholder=shown,
            ground=theme.PANEL,
        )
        spec = Button(
            "save",
            _("Save"),
            self._ask_preset_name,
            "ctrl+s",
            hint=_("Save these orders as a preset."),
        )
        button_row(ui, save, spec, right=True, ground=theme.PANEL)

    def _draw_turn(self, ui: Ui, area: FRect) -> FRect:
        """Two coaches have this screen one after the other. Returns the room left."""
        words = _("{team} to decide").format(team=nickname(self.live.sheet.teams[self.side]))
        colour = self.draft.moment.colours[self.side]
        tag, rest = across(area, min(ui.measure(words, 16, True) + 32, 280), REST)
        ui.box(centred(tag, REST, 34), colour, 17)
        ui.text(words, inset(tag, 12, 0), 16, theme.ink_on(colour), True, "centre")
        return rest

    def _draw_roster(self, ui: Ui, area: FRect) -> None:
        head, body = down(inset(panel(ui, area), -8, -4), 32, REST, gap=4)
        pages = {"bench": _("Bench"), "opponents": _("Opponents")}
        spare = tabs(ui, "roster", head, pages, self.roster, partial(setattr, self, "roster"))
        if self.roster == "bench":
            note = _("Drag onto a player, or press B")
            orders_five.draw_bench(ui, body, self.draft)
        else:
            theirs, tactics = self.draft.moment.view.teams[1 - self.side].orders, self.draft.tactics
            options = (tactics.group(g).get(getattr(theirs, g)) for g in ("defence", "pace", "set"))
            note = " · ".join(_(option.label) for option in options if option)
            orders_five.draw_opponents(ui, body, self.draft)
        ui.text(note, inset(spare, 8, 0), theme.SMALL, theme.MUTED, align="right")
        ui.hotkey("b", self._to_bench)

    def _to_bench(self) -> None:
        """From a player's row, offers his replacements; from anywhere else, goes to the bench."""
        row = self.ui.focus.partition("/")[0][-1:]
        if (player := self.ui.find(f"player{row}")) and player.press:
            player.press()
        else:
            self.roster, self.ui.focus = "bench", "bench/0"

    def _draw_team(self, ui: Ui, area: FRect) -> None:
        head, body = down(inset(panel(ui, area), 0, -4), 32, REST, gap=14)
        pages = {
            "orders": _("Team orders"),
            "play": _("Draw up a play"),
            "rules": _("Automatic rules"),
        }
        tabs(ui, "page", inset(head, -8, 0), pages, self.page, partial(setattr, self, "page"))
        body.h -= 8
        if self.page == "orders":
            orders_team.draw_team_orders(ui, body, self.draft)
        elif self.page == "play":
            orders_team.draw_play(ui, body, self.draft)
        else:
            off = self.draft.latest.switched_off
            orders_team.draw_rules(ui, body, self.viewing.config, off, self.draft.switch_rule)
        for group, key in orders_team.KEYS.items():
            ui.hotkey(key, partial(self._cycle, group))

    def _cycle(self, group: str) -> None:
        orders_team.cycle(self.draft, group)
        self.page, self.ui.focus = "orders", f"{group}/{getattr(self.draft.orders, group)}"

    def _draw_assistant(self, ui: Ui, area: FRect) -> None:
        words, foot = down(area, REST, 34, gap=6)
        untold = 0
        for reason in self.advice.reasons:
            if len(ui.lines(reason, words.w - 16, 14)) * 14 * LEADING > words.h:
                untold += 1
                continue
            ui.disc((words.x + 4, words.y + 10), 3, theme.AMBER)
            used = ui.paragraph(reason, across(words, 16, REST, gap=0)[1], 14)
            words = down(words, used + 5, REST, gap=0)[1]
        same = self.advice.orders == self.draft.orders
        take = None if same else partial(self.draft.adopt, self.advice.orders)
        spare = button_row(ui, foot, Button("assistant", _("Take the assistant's plan"), take, "a"))
        if untold:
            whole = Message(_("The assistant's plan"), "\n".join(self.advice.reasons))
            label = _("{count} more").format(count=untold)
            button_row(
                ui, spare, Button("reasons", label, partial(self.stage.push, whole)), right=True
            )

    def _draw_shots(self, ui: Ui, area: FRect) -> None:
        moment, rules = self.draft.moment, self.live.sheet.rules
        half = (rules.clock.periods + 1) // 2
        shots = [
            event
            for event in self.live.events[: moment.reached]
            if event.kind == Kind.SHOT and event.side != self.side
            and (event.period > half) == (moment.event.period > half)
        ]  # fmt: skip
        count = _("{made} of {taken}").format(
            made=sum(shot.made for shot in shots), taken=len(shots)
        )

        def draw() -> None:
            inside = panel(ui, area, _("Their shots this half"), count)
            draw_shot_chart(ui, inside, rules, shots, moment.colours[1 - self.side])

        ui.cached("shots", area, None, draw)

    def _draw_foot(self, ui: Ui) -> None:
        draft = self.draft
        footer(
            ui,
            _("Arrows move · Space changes · 1–5 pick a player · B brings on a reserve"),
            Button("undo", _("Undo"), draft.undo if draft.versions[1:] else None, "ctrl+z"),
            Button("redo", _("Redo"), draft.redo if draft.undone else None, "ctrl+y"),
            Button("discard", _("Discard"), self.close, "escape"),
            Button("resume", _("Resume"), self.confirm, "return", primary=True),
        )
