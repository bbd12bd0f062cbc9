"""What is true at one event, under the names that the templates use. None: does not apply."""

from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from math import ceil, hypot
from typing import Any

from game.commentary.form import Form
from game.engine.log import AWAY, HOME, SEATS, Detail, Kind, attack_sign
from game.match.analysis import Run, current_run
from game.match.box import Zone, count_box, zone_of
from game.match.events import Event, Script
from game.mods.config import Config
from game.mods.language import _, nickname, team_name
from game.mods.schema.commentary import FACTS
from game.mods.schema.vocabulary import Shown

CLUTCH_SECONDS, CLUTCH_MARGIN = 120, 5
DEEP = 1.4  # metres behind the arc
DOUBLE_FIGURES = 10

Fact = str | float | None

# Facts that are one cell of the box score: whose line, and which column.
_CELLS = {
    "points": ("player", "pts"),
    "made": ("player", "fgm"),
    "attempts": ("player", "fga"),
    "threes": ("player", "fg3m"),
    "assists": ("player", "ast"),
    "turnovers": ("player", "tov"),
    "starter": ("player", "starter"),
    "other_points": ("other", "pts"),
    "other_assists": ("other", "ast"),
    "other_steals": ("other", "stl"),
    "other_blocks": ("other", "blk"),
}
_PLACES = {
    Zone.RESTRICTED_AREA: "rim",
    Zone.OTHER_PAINT: "paint",
    Zone.CORNER_3: "corner",
    Zone.BACKCOURT: "backcourt",
}
# Known only where the announcer supplies them: at substitutions, orders and second lines.
_SUPPLIED = ("others", "changes", "change", "order", "option", "named_player", "named_other")


class Facts:
    """Works each fact out when it is first asked for, from the events up to `index` alone."""

    def __init__(
        self, script: Script, config: Config, index: int, names: dict[int, str], form: Form
    ) -> None:
        self._script, self._config, self._index = script, config, index
        self._names, self._form, self._rules = names, form, script.sheet.rules
        self.event = event = script.events[index]
        self.people = {"player": event.player, "other": event.other}
        # Where an event is nobody's, the announcer speaks from the leaders' side.
        ahead = AWAY if event.score[AWAY] > event.score[HOME] else HOME
        self.side = ahead if event.side is None else event.side
        self.known: dict[str, Fact] = dict.fromkeys(_SUPPLIED)
        if event.kind is Kind.PERIOD_END:
            points = self._box["players"]["pts"][self.side * SEATS :][:SEATS]
            self.people["player"] = (
                self.side * SEATS + int(points.argmax()) if points.any() else None
            )

    def __getitem__(self, name: str) -> Fact:
        if name not in self.known:
            if name in _CELLS:
                self.known[name] = self._cell(*_CELLS[name])
            else:  # a saved match brings its own templates, which may name a fact long gone
                self.known[name] = getattr(self, "_" + name)() if name in FACTS else None
        return self.known[name]

    @cached_property
    def _box(self) -> Any:
        return count_box(self._script.log[: self._index + 1], self._rules)[0]

    def _cell(self, who: str, *columns: str) -> int | None:
        number = self.people[who]
        if number is None:
            return None
        return sum(int(self._box["players"][column][number]) for column in columns)

    def _team_sum(self, column: str) -> int:
        return int(self._box["players"][column][self.side * SEATS :][:SEATS].sum())

    def _before(self) -> Iterator[Event]:
        """Earlier events, latest first."""
        return (self._script.events[index] for index in range(self._index - 1, -1, -1))

    # Names

    def _name(self, number: int | None) -> str | None:
        return None if number is None else self._names.get(number)

    def _player(self) -> Fact:
        return self._name(self.people["player"])

    def _other(self) -> Fact:
        return self._name(self.people["other"])

    def _has_player(self) -> Fact:
        return self["player"] is not None

    def _has_other(self) -> Fact:
        return self["other"] is not None

    def _club(self, side: int) -> str:
        home, away = (nickname(team) for team in self._script.sheet.teams)
        return (home, away)[side] if home != away else (_("Hosts"), _("Visitors"))[side]

    def towns(self) -> dict[str, str]:
        """Other languages name a team by its town: one word, singular, and with no article."""
        teams = self._script.sheet.teams
        names = [team.city if team.city and team.nickname else team_name(team) for team in teams]
        if names[HOME] == names[AWAY]:
            names = [self._club(HOME), self._club(AWAY)]
        return {"team": names[self.side], "opponent": names[1 - self.side]}

    def nations(self) -> list[str]:
        """Which of the two take no "the" in English."""
        sides = {"team": self.side, "opponent": 1 - self.side}
        return [name for name, side in sides.items() if self._script.sheet.teams[side].national]

    def _team(self) -> Fact:
        return self._club(self.side)

    def _opponent(self) -> Fact:
        return self._club(1 - self.side)

    def _coach(self) -> Fact:
        manager = self._script.sheet.teams[self.side].manager
        namesake = any(
            p.last_name == manager.last_name for p in self._script.sheet.players.values()
        )
        return manager.name if namesake else manager.last_name or manager.name

    def _home(self) -> Fact:
        return None if self._script.sheet.fixture.neutral else self.side == HOME

    # The clock

    def _period(self) -> Fact:
        return None if self["overtime"] else self.event.period

    def _overtime(self) -> Fact:
        return max(self.event.period - self._rules.clock.periods, 0)

    def _last_period(self) -> Fact:
        return self.event.period >= self._rules.clock.periods

    def _half_time(self) -> Fact:
        """In the break, or at the restart after it."""
        ended = self.event.period - (self.event.kind is Kind.PERIOD_START)
        return 2 * ended == self._rules.clock.periods

    def _seconds(self) -> Fact:
        return ceil(self.event.clock)

    def _shot_clock(self) -> Fact:
        return ceil(self.event.shot_clock) if self.event.shot_clock < self.event.clock else None

    def _clutch(self) -> Fact:
        late = self["last_period"] and self.event.clock <= CLUTCH_SECONDS
        return bool(late) and min(abs(self._lead()), abs(self._lead_before())) <= CLUTCH_MARGIN

    # The score

    def _team_points(self) -> int:
        return self.event.score[self.side]

    def _opponent_points(self) -> int:
        return self.event.score[1 - self.side]

    def _lead(self) -> int:
        return self._team_points() - self._opponent_points()

    def _scored(self) -> int:
        """By this shot, or this trip to the line."""
        if self.event.kind is Kind.SHOT:
            return self.event.value * self.event.made
        return self._hits() or 0

    def _lead_before(self) -> int:
        return self._lead() - self._scored()

    def _margin(self) -> Fact:
        return abs(self._lead())

    def _deficit(self) -> Fact:
        return int(self._box["teams"]["largest_lead"][1 - self.side])

    def _biggest_lead(self) -> Fact:
        return 0 < self._lead() == int(self._box["teams"]["largest_lead"][self.side])

    def _lead_changes(self) -> Fact:
        return int(self._box["lead_changes"])

    @cached_property
    def _run(self) -> Run | None:
        return current_run(self._script, self._index + 1)

    def _own_run(self) -> Fact:
        return self._run.side == self.side if self._run else None

    def _run_for(self) -> Fact:
        return self._run.scored if self._run else None

    def _run_against(self) -> Fact:
        return self._run.conceded if self._run else None

    def _team_threes(self) -> Fact:
        return self._team_sum("fg3m")

    def _team_turnovers(self) -> Fact:
        return self._team_sum("tov") + int(self._box["teams"]["team_tov"][self.side])

    def _timeouts(self) -> Fact:
        return self.event.view.teams[self.side].timeouts

    # The play

    def _detail(self) -> Fact:
        return self.event.detail.name.lower()

    def _shown(self) -> Fact:
        return self.event.shown

    def _value(self) -> Fact:
        return self.event.value if self.event.kind is Kind.SHOT else None

    def _on_break(self) -> Fact:
        return self.event.on_break

    def _off_turnover(self) -> Fact:
        return bool(self._box["place"]["off_turnover"])

    def _set_up(self) -> Fact:
        """The last move before the shot, other than rising to take it."""
        moves = takewhile(lambda event: event.kind in (Kind.ACTION, Kind.PASS), self._before())
        return next((move.shown for move in moves if move.shown != Shown.RISE_TO_SHOOT), None)

    def _put_back(self) -> Fact:
        last = next((event for event in self._before() if event.kind is not Kind.ACTION), None)
        if last is None or last.kind is not Kind.REBOUND or last.detail is not Detail.OFFENSIVE:
            return False
        return last.player == self.event.player and self["place"] in ("rim", "paint")

    def _and_one(self) -> Fact:
        last = next(self._before(), self.event)
        return self.event.detail is Detail.SHOOTING and last.kind is Kind.SHOT and last.made

    def _from_ring(self) -> tuple[float, float]:
        sign = attack_sign(self.event.attack, self.event.period, self._rules.clock.periods)
        return self._rules.court.hoop_x - sign * self.event.x, abs(self.event.y)

    def _distance(self) -> Fact:
        return round(hypot(*self._from_ring())) if self.event.kind is Kind.SHOT else None

    def _place(self) -> Fact:
        if self.event.kind is not Kind.SHOT:
            return None
        court, (along, across) = self._rules.court, self._from_ring()
        zone = zone_of(self._script.log[self._index], self._box["markings"])
        if zone == Zone.ABOVE_BREAK_3:
            if hypot(along, across) > court.arc + DEEP:
                return "deep"
            return "top" if across < court.lane_width / 2 else "wing"
        if zone == Zone.MID_RANGE:
            stripe = court.free_throw_from_baseline - court.hoop_from_baseline
            if hypot(along - stripe, across - court.lane_width / 2) < 1.4:
                return "elbow"
            return "baseline" if along < 1.5 else "mid_range"
        return _PLACES[zone]

    @cached_property
    def _trip(self) -> list[Event]:
        """The free throws that end with this one."""
        trip = [self.event]
        for event in self._before():
            if event.kind is Kind.FOUL or (event.kind is Kind.FREE_THROW and not event.value):
                break
            if event.kind is Kind.FREE_THROW:
                trip.append(event)
        return trip

    def _shots(self) -> Fact:
        if self.event.kind is Kind.FREE_THROW:
            return len(self._trip)
        return self.event.value if self.event.kind is Kind.FOUL else None

    def _hits(self) -> int | None:
        if self.event.kind is not Kind.FREE_THROW:
            return None
        return sum(throw.made for throw in self._trip)

    def _penalty(self) -> Fact:
        return self.event.view.teams[self.side].in_penalty

    # The players

    def _rebounds(self) -> Fact:
        return self._cell("player", "orb", "drb")

    def _fouls(self, who: str = "player") -> int | None:
        counted = ("pf", "technicals") if self._rules.fouls.technicals_count else ("pf",)
        return self._cell(who, *counted)

    def _fouls_left(self, who: str = "player") -> Fact:
        fouls = self._fouls(who)
        return None if fouls is None else max(self._rules.fouls.foul_out - fouls, 0)

    def _other_fouls(self) -> Fact:
        return self._fouls("other")

    def _other_fouls_left(self) -> Fact:
        return self._fouls_left("other")

    def _other_energy(self) -> Fact:
        other = self.people["other"]
        return None if other is None else round(100 * self.event.view.energy[other])

    def _streak(self) -> Fact:
        player = self.people["player"]
        return None if player is None else max(self._form.streak(player), 0)

    def _drought(self) -> Fact:
        player = self.people["player"]
        return None if player is None else max(-self._form.streak(player), 0)

    def _milestone(self) -> Fact:
        """The round number that these points took him to or past."""
        points = self._cell("player", "pts") or 0
        return points - points % 10 if points % 10 < self._scored() else None

    def _doubles(self) -> Fact:
        """How many of his counts are in double figures, if this event put one there."""
        columns = (("pts",), ("orb", "drb"), ("ast",), ("stl",), ("blk",))
        counts = [self._cell("player", *column) or 0 for column in columns]
        rebounded = self.event.kind is Kind.REBOUND and counts[1] == DOUBLE_FIGURES
        if not rebounded and self["milestone"] != DOUBLE_FIGURES:
            return None
        return sum(count >= DOUBLE_FIGURES for count in counts)

    def _defence(self) -> Fact:
        return self.event.view.teams[1 - self.side].orders.defence

    @cached_property
    def _marked_by(self) -> int | None:
        ours, theirs = (self.event.view.teams[side].orders for side in (self.side, 1 - self.side))
        defence = self._config.tactics.defence.get(theirs.defence)
        if defence is None or defence.marking != "man" or self.event.on_break:
            return None
        marking = (one for one in theirs.five if ours.five[one.marks].player == self.event.player)
        return next((one.player for one in marking if one.player in self._names), None)

    def _marker(self) -> Fact:
        return self._name(self._marked_by)

    def _height_edge(self) -> Fact:
        if self._marked_by is None or self.event.player is None:
            return None
        players = self._script.sheet.players
        return players[self.event.player].height - players[self._marked_by].height
