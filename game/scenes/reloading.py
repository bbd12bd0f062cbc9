"""Takes saved tables into the match on screen. A broken save changes nothing."""

from pygame import FRect

from game.commentary.announcer import Announcer
from game.mods.config import Config
from game.mods.language import _, ngettext
from game.mods.problems import BadInputError, Problem
from game.render import theme
from game.render.canvas import LEADING
from game.render.layout import REST, down, inset
from game.render.ui import Ui
from game.scenes.desk import Desk
from game.scenes.stage import Stage
from game.scenes.viewing import Viewing

MOST_LINES = 6


class Reloading:
    def __init__(self, desk: Desk, viewing: Viewing, announcer: Announcer) -> None:
        self.desk, self.viewing, self.announcer = desk, viewing, announcer
        self.problems: list[Problem] = []  # on screen until a save mends them
        self._accepted: Config | None = None  # and not yet given to the match
        self._waiting = False  # for the picture to reach the dead ball
        self._watcher = desk.watcher()

    def look(self, seconds: float, stage: Stage, covered: bool) -> None:
        """Checks a save at once, even when another screen covers the match."""
        if self.viewing.now.over or not self._watcher.saved(seconds):
            return
        rules = self.viewing.script.sheet.fixture.league.rules
        try:
            config = self.desk.load_config()
        except BadInputError as error:
            self.problems = error.problems
            stage.notify(str(error), problem=True) if covered else stage.dismiss_notice()
            return
        self._accepted, self.problems = config, []
        words = _("Saved. The new tables count from the next dead ball.")
        if config.rules.get(rules) != self.viewing.script.sheet.rules:
            words += " " + _("The change of rules waits for the next match.")
        stage.notify(words)

    def apply(self) -> None:
        viewing, live = self.viewing, self.viewing.live
        if live is None or viewing.now.over:
            return
        if self._accepted:
            config, self._accepted = self._accepted, None
            try:
                live.reload(config, viewing.shown)
            except BadInputError as error:  # such as the removal of a preset that is coaching
                self.problems = error.problems
                return
            viewing.replan()
            self._waiting = True
        # The screens offer the orders of the tables in force, so they change when those do.
        if self._waiting and live.moment(viewing.shown)[0].machine.config is live.config:
            self._waiting = False
            viewing.use(live.config)
            self.announcer.reload(live.config)

    def draw(self, ui: Ui, court: FRect) -> None:
        words, width = "\n".join(map(str, self.problems[:MOST_LINES])), court.w - 80
        height = min(len(ui.lines(words, width - 40, 14)), MOST_LINES) * 14 * LEADING
        box = FRect(court.x + 40, court.y + 56, width, height + 54)
        ui.box(box, theme.faded(theme.BACKGROUND, 0.94))
        ui.box(box, theme.RED, outline=1.5)
        head, body = down(inset(box, 20, 12), 26, REST, gap=2)
        title = ngettext(
            "The save has {count} problem. Play goes on with the last good tables.",
            "The save has {count} problems. Play goes on with the last good tables.",
            len(self.problems),
        )
        ui.text(title.format(count=len(self.problems)), head, colour=theme.RED, bold=True)
        ui.paragraph(words, body, 14)
