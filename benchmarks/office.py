"""Times a career's screens in the whole world, with 512 human managers.

python -m benchmarks.office
"""

import gc
import os
import time
from collections.abc import Callable
from datetime import date
from functools import partial
from statistics import median

os.environ["SDL_VIDEODRIVER"] = "dummy"

from game.app import App
from game.career import start
from game.match.warm import warm_up
from game.scenes.career.choosing import Entrant, enrol
from game.scenes.career.frame import OfficeScene
from game.scenes.career.office import Office
from game.scenes.career.passing import pass_days
from game.scenes.career.routes import sections
from game.scenes.compiler import Compiler
from game.scenes.desk import Desk
from game.scenes.remembered import Settings

HUMANS = 512
UNTIL = 10, 20  # by when every league is under way


def drawn(app: App, action: Callable[[], object]) -> float:
    began = time.process_time()
    action()
    app.stage.stale = True
    app.step([], 0)
    return 1000 * (time.process_time() - began)


def turns_of_the_loop(app: App, office: Office, until: date) -> list[float]:
    """How long each took on the clock, while the days passed."""
    pass_days(office, partial(office.turn_to, "home:"), until)
    lengths = []
    while app.stage.top is not office.scene:
        began = time.perf_counter()
        app.step([], 1 / 60)
        time.sleep(1 / 60)
        lengths.append(1000 * (time.perf_counter() - began))
    return lengths


def main() -> None:
    warm_up()
    gc.freeze()
    settings = Settings()
    app, desk = App(settings), Desk(settings, Compiler(), mods=())
    app.window.size = 1920, 1080
    career = start.new_career(desk.config, desk.world, None, seed=1)
    clubs = [club for club in career.clubs.values() if club.league][:HUMANS]
    for number, club in enumerate(clubs, 1):
        enrol(career, Entrant(f"Manager {number}", club.country, club.id, delegates=number > 1))
    scene = OfficeScene(desk, career)
    app.stage.push(scene)
    app.step([], 0)
    office = scene.office
    turns = turns_of_the_loop(app, office, career.date_of(*UNTIL))
    print(f"A turn of the loop while days pass: {median(turns):.0f} ms; at most {max(turns):.0f}")
    links = [f"{it.name}:" for group in sections(office) for it in group if not it.press]
    links += [f"preview:{game.id}" for game in filter(None, [office.next_game])]
    for link in links:
        office.changed()
        first, again = drawn(app, partial(office.turn_to, link)), drawn(app, lambda: None)
        print(f"{link.partition(':')[0]:12} opens in {first:4.0f} ms, and redraws in {again:3.0f}")
    app.stage.quit()


if __name__ == "__main__":
    main()
