"""`sideline play`."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from typer import Option

from game.cli.match_options import MatchOptions, with_match_options
from game.cli.window import Opening, open_window

if TYPE_CHECKING:
    from game.scenes.desk import Desk
    from game.scenes.stage import Scene


@with_match_options
def play(
    match: MatchOptions,
    watch: Annotated[bool, Option("--watch", help="Leave both teams to their coaches.")] = False,
) -> None:
    """Go straight into a match, coaching the home team or only watching."""
    open_window(lambda: _opening(match, watch))


def _opening(match: MatchOptions, watch: bool) -> Opening:
    setup = match.resolve()

    def first(desk: "Desk") -> "Scene":
        from game.match.sheet import HUMAN
        from game.scenes.begin import new_match
        from game.scenes.plan import Planner

        fixture = setup.fixtures[0]
        if not watch:
            plan = Planner(desk, fixture.league, fixture.teams[0]).plan
            if isinstance(preset := fixture.coaches[0], str):
                plan = replace(plan, preset=preset)
            fixture = replace(
                fixture, coaches=(HUMAN, fixture.coaches[1]), plans=(plan, fixture.plans[1])
            )
        return new_match(desk, fixture, setup.seed)

    return Opening(first, setup)
