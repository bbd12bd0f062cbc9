"""Turns the loaded YAML into the engine's tables, and ratings into what they push."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat
from math import cos, radians, sin
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.engine import tables as compiled
from game.engine.jit import entry
from game.engine.log import SEATS, Detail
from game.engine.records import Doubles, Record, as_fields
from game.engine.tables import AVERAGE, CHANGING, Squad, Tables
from game.mods.config import Config
from game.mods.language import _
from game.mods.problems import BadInputError, suggest
from game.mods.schema import states
from game.mods.schema.states import Outcome, matching, outcome_keys
from game.mods.schema.style import Style
from game.mods.schema.tactics import TEAM_GROUPS, Option
from game.mods.schema.vocabulary import SHOTS, Effect, Phase, Rating, Shown, Situation

MOST_TEMPO = 0.2  # beyond it, a quick night could make time run backwards
SKILLS = slice(0, list(Rating).index(Rating.JUMP))  # the ratings that form and morale lift
COLUMN = {rating: column for column, rating in enumerate(Rating)}
# Whose ratings push an outcome: where a player keeps it, and his part in it.
_SHARES = {
    "attacker": ("attack", 1), "defender": ("defence", 1),
    "attackers": ("attack_five", 0.2), "defenders": ("defence_five", 0.2),
}  # fmt: skip
_PLACES = {
    None: compiled.NOWHERE, states.OWN_SPOT: compiled.OWN_SPOT, states.POINT: compiled.POINT,
    states.BALL: compiled.BALL,
}  # fmt: skip
_MOVES = (Effect.MOVE, Effect.SCREEN)
_PICKS_AN_ATTACKER = (
    Effect.SCREEN, Effect.PASS, Effect.OFFENSIVE_REBOUND, Effect.REBOUND_FOUL_ON_ATTACK,
    Effect.TECHNICAL_ON_ATTACK, Effect.INJURY_ON_ATTACK,
)  # fmt: skip


class _Term(Record):
    column: int
    rating: int
    push: float


def _positions(names: Iterable[Any]) -> dict[Any, int]:
    return {name: index for index, name in enumerate(names)}


def _matrix(rows: Sequence[Mapping[Any, float]], columns: Iterable[Any]) -> Doubles:
    index = _positions(columns)
    matrix = np.zeros((len(rows), len(index)))
    for row, values in zip(matrix, rows, strict=True):
        for name, value in values.items():
            row[index[name]] = value
    return matrix


@entry
def _push(ratings: Doubles, terms: NDArray[Any], into: Doubles) -> None:
    """Summed in a fixed order: a matrix product's rounding varies between machines."""
    for seat in range(len(ratings)):
        for term in terms:
            into[seat, term.column] += ratings[seat, term.rating] * term.push


class Machine:
    """The state machine for one rule book and style. `tables` has no players in it yet."""

    def __init__(self, config: Config, rules: str, style: str | Style) -> None:
        self.config, self.rules = config, config.rules[rules]
        self.style = config.styles[style] if isinstance(style, str) else style
        self.keys = outcome_keys(config.states)
        self.outcomes = [o for state in config.states.values() for o in state.outcomes.values()]
        self.states, self.picks = _positions(config.states), _positions(config.picks)
        self.spots = _positions(config.spots)
        self.options = _positions(config.tactics.options())
        self.pushes = {
            who: _matrix([getattr(outcome, who) for outcome in self.outcomes], Rating)
            for who in _SHARES
        }
        self.situations = _matrix([outcome.situation for outcome in self.outcomes], Situation)
        self.pick_pushes = _matrix([pick.ratings for pick in config.picks.values()], Rating)
        every = np.concatenate([*self.pushes.values(), self.pick_pushes])
        self._terms = np.array([(*at, every[*at]) for at in np.argwhere(every)], _Term.DTYPE)
        self.tables = Tables.blank()
        self._settings()
        self._outcomes()
        self._places()
        for key, option in config.tactics.options().items():
            self._option(key, option, self.tables.options[self.options[key]])
        self._option("", Option(label=""), self.tables.options[compiled.NO_OPTION])

    def option(self, group: str, name: str) -> int:
        known = self.config.tactics.group(group)
        if name not in known:
            cause = _("There is no {group} called '{name}'.").format(group=group, name=name)
            raise BadInputError(f"{cause} {suggest(name, known)}")
        return self.options[f"{group}.{name}"]

    def factors(self, by_pattern: Mapping[str, float]) -> Doubles:
        """For each outcome, the product of the factors whose `state.outcome` pattern names it."""
        row = np.ones(len(self.keys))
        for pattern, factor in by_pattern.items():
            row[matching(pattern, self.keys)] *= factor
        return row

    def _settings(self) -> None:
        t, settings, tactics = self.tables, self.config.match, self.config.tactics
        t.outcome_count, t.pick_count = len(self.keys), len(self.picks)
        t.rules, t.hoop_x = as_fields(self.rules), self.rules.court.hoop_x
        t.mandatory_at[:] = [*self.rules.timeouts.mandatory_at, *[-1] * 5][:5]
        t.timing, t.spacing = as_fields(settings.timing), as_fields(settings.spacing)
        t.legs, t.minds = as_fields(settings.legs), as_fields(settings.minds)
        t.seconds = self.style.seconds
        t.timing.assist_window *= self.style.assists
        t.timing.tempo = min(t.timing.tempo * self.style.tempo, MOST_TEMPO)
        for part, index in (
            ("restarts", self.states),
            ("duties", self.picks),
            ("catches", self.spots),
        ):
            for key, name in getattr(settings, part):
                setattr(getattr(t, part), key, index[name])
        default = {
            group: self.options[f"{group}.{name}"] for group, name in tactics.defaults.items()
        }
        t.defaults[:] = [default[group] for group in TEAM_GROUPS]
        t.default_role, t.default_intensity = default["role"], default["intensity"]
        t.leader, t.shooter, t.decoy = (self.options[k] for k in ("leader", "shooter", "decoy"))

    def _outcomes(self) -> None:
        t, count = self.tables, len(self.keys)
        t.weight[:count] = [o.weight for o in self.outcomes] * self.factors(self.style.weights)
        if not self.rules.fouls.defensive_three_seconds:
            t.weight[:count] *= [o.effect != Effect.DEFENSIVE_THREE_SECONDS for o in self.outcomes]
        situations = self.situations
        situations[:, compiled.Situation.HOME] *= self.style.home
        situations[:, compiled.Situation.LEAD] *= self.style.easing
        situations[:, compiled.Situation.TEMPO] *= self.style.tempo
        t.lasting[:, :count] = situations[:, CHANGING:].T
        needs = self._seconds_to_a_shot()
        rows: Any = t.outcomes
        rows[:count] = [self._outcome(outcome, needs) for outcome in self.outcomes]
        first = 0
        terms: list[tuple[int, int, float]] = []
        for (name, state), row in zip(self.config.states.items(), t.states, strict=False):
            row.first, row.count = first, len(state.outcomes)
            row.phase, row.settled = compiled.Phase[state.phase.name], state.settled
            row.needs = needs[name]
            row.shooting = any(outcome.effect in SHOTS for outcome in state.outcomes.values())
            pushes = situations[first : first + len(state.outcomes), :CHANGING]
            row.first_term = len(terms)
            terms += [(k, s, pushes[k, s]) for s, k in np.argwhere(pushes.T)]
            row.last_term = len(terms)
            first += len(state.outcomes)
        np.asarray(t.terms)[: len(terms)] = np.array(terms, compiled.Term.LAYOUT)

    def _outcome(self, o: Outcome, needs: dict[str, float]) -> tuple[Any, ...]:
        duties = self.config.match.duties
        usual = duties.teammate if o.effect in _PICKS_AN_ATTACKER else duties.opponent
        by_handler = o.effect == Effect.OFFENSIVE_FOUL and o.who is None
        lost = o.effect in (Effect.STEAL, Effect.TURNOVER)
        fields = {
            "needs": _needs(o, needs) if _leads_to_a_shot(o) else 0,
            "least": o.seconds[0],
            "most": o.seconds[1],
            "speed": o.speed or self.config.match.timing.dribble_speed,
            "open": o.open if o.open is not None else -1 if o.effect in _MOVES else 0,
            "effect": compiled.Effect[o.effect.name],
            "detail": Detail[o.how.upper()] if lost else Detail.NONE,
            "shown": list(Shown).index(o.shown_as),
            "to": _PLACES[o.to] if o.to in _PLACES else self.spots[o.to],
            "who": -1 if by_handler else self.picks[o.who or usual],
            "next": self.states.get(o.next, -1),
            "on_break": o.on_break,
        }
        return tuple(fields[name] for name in compiled.Outcome.LAYOUT.names or ())

    def _seconds_to_a_shot(self) -> dict[str, float]:
        """For each state, about the least time in which it can lead to a shot."""
        never = 1e6
        needs = dict.fromkeys(self.config.states, never)
        before = None
        while needs != before:
            before = dict(needs)
            for name, state in self.config.states.items():
                ways = (o for o in state.outcomes.values() if o.weight and _leads_to_a_shot(o))
                needs[name] = min([never, *(_needs(outcome, needs) for outcome in ways)])
        return {name: seconds if seconds < never else 0 for name, seconds in needs.items()}

    def _places(self) -> None:
        for pick, row in zip(self.config.picks.values(), self.tables.picks, strict=False):
            row.marker, row.in_trouble = max(pick.marker, 1e-6), max(pick.in_trouble, 1e-6)
            row.nearby = pick.nearby
        for spot, place in zip(self.config.spots.values(), self.tables.spots, strict=False):
            place.near, place.far = spot.distance
            place.origin = compiled.Origin[spot.measured_from.upper()]
            place.angled, place.stay, place.veer = spot.angle is not None, spot.stay, spot.veer
            angles = [radians(angle) for angle in spot.angle or (0, 0)]
            place.edges[:] = np.round([(cos(angle), sin(angle)) for angle in angles], 6)
            reach = sum(spot.distance) / 2 + self.rules.court.corner * (spot.measured_from == "arc")
            place.u, place.v = reach * place.edges.mean(axis=0)

    def _option(self, key: str, option: Option, row: compiled.Option) -> None:
        count = len(self.keys)
        group = key.partition(".")[0]
        attack = self.factors(option.others if group == "attention" else option.attack)
        defence = self.factors(option.defence)
        defensive = group in ("defence", "fouls", "attention", "intensity")
        in_states = defence if defensive else attack
        in_states *= [outcome.orders.get(key, 1) for outcome in self.outcomes]
        row.attack[:count], row.defence[:count] = attack, defence
        row.changes_attack, row.changes_defence = any(attack != 1), any(defence != 1)
        row.picks[: len(self.picks)] = [option.picks.get(name, 1) for name in self.picks]
        row.seconds, row.effort, row.hold_until = option.seconds, option.effort, option.hold_until
        row.marking = compiled.Marking[option.marking.upper()]
        row.foul_at_once = option.foul_at_once
        for place, spot in enumerate(option.formation):
            row.formation[place] = self.spots[spot.removeprefix("-")]
            row.flanks[place] = -1 if spot.startswith("-") else 1

    def ratings(self, players: Iterable[tuple[Mapping[Rating, int], int]]) -> Doubles:
        """Points above 10 for each player's (ratings, height), form and morale counted in."""
        settings = self.config.match
        rows: list[float] = []
        for ratings, height in players:
            tall = AVERAGE + (height - settings.height.average) / settings.height.per_point
            rows += map(ratings.get, COLUMN, repeat(AVERAGE))
            rows[COLUMN[Rating.HEIGHT] - len(COLUMN)] = min(max(tall, -5), 25)
        above = np.array(rows, float).reshape(-1, len(COLUMN)) - AVERAGE
        mood = settings.minds.form * above[:, COLUMN[Rating.FORM]]
        mood += settings.minds.morale * above[:, COLUMN[Rating.MORALE]]
        above[:, SKILLS] += mood[:, None]
        return np.asarray(above)

    def seat(self, squad: Squad, ratings: Doubles, sizes: Doubles, threats: Doubles) -> None:
        """The players take their seats in the order given, which is the depth chart."""
        dressed, count, legs = len(ratings), len(self.keys), self.config.match.legs
        seats = np.full((SEATS, len(COLUMN)), 1.0 - AVERAGE)  # an empty seat is rated 1
        seats[:dressed] = ratings
        pushed = np.zeros((SEATS, len(_SHARES) * count + len(self.picks)))
        _push(seats, self._terms, pushed)
        rows: Any = np.asarray(squad.players)
        rows["ratings"] = seats[:, : compiled.RATINGS]
        for part, (field, share) in enumerate(_SHARES.values()):
            rows[field][:, :count] = share * pushed[:, part * count :][:, :count]
        claims = pushed[:dressed, -len(self.picks) :]
        rows["picks"][:dressed, : len(self.picks)] = np.exp(claims.clip(-30, 30))
        rows["clutch"] = seats[:, COLUMN[Rating.CLUTCH]]
        rows["drain"] = legs.drain * (1 - legs.per_stamina * seats[:, COLUMN[Rating.STAMINA]])
        rows["stature"] = [*sizes.tolist(), *[2.0] * (SEATS - dressed)]
        rows["threat"] = [*threats.astype(np.float32).tolist(), *[-1e5] * (SEATS - dressed)]
        rows["dressed"][:dressed] = True


def _leads_to_a_shot(outcome: Outcome) -> bool:
    keeps_ball = outcome.effect.phase == Phase.HELD and outcome.effect.leads_to == Phase.HELD
    return outcome.effect in SHOTS or (keeps_ball and outcome.effect != Effect.STEAL)


def _needs(outcome: Outcome, needs: dict[str, float]) -> float:
    """Going somewhere seldom takes as little as the least."""
    least, most = outcome.seconds
    own = least if outcome.to is None else (least + most) / 2
    return own if outcome.effect in SHOTS else own + needs[outcome.next or ""]
