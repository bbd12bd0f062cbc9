"""What `sideline mod list` and `mod show` print."""

from contextlib import suppress
from statistics import fmean
from typing import TYPE_CHECKING

from game.cli.match_options import Setup
from game.cli.printing import console, table
from game.mods import language, library
from game.mods.language import _
from game.mods.layers import Layer, Pile, read_layer, shipped_layer
from game.mods.load import check_layers
from game.mods.nodes import Node, dotted
from game.mods.problems import BadInputError, Key, Problem, suggest
from game.mods.schema.states import State
from game.mods.schema.vocabulary import Situation
from game.world.people import Player, Team

if TYPE_CHECKING:
    from game.lab.odds import Odds


def print_installed() -> None:
    on = library.enabled_mods()
    rows = table(_("Name"), _("On"), _("What it does"), words=3)
    for name, path in library.installed().items():
        layer = read_layer(path)
        place = str(on.index(path) + 1) if path in on else ""
        rows.add_row(name, place, str(layer.problems[0]) if layer.problems else layer.about)
    console().print(rows)
    console().print(_("\nYour own go in {folder}").format(folder=library.mods_folder()))


def print_key(setup: Setup, key: str, player: str | None) -> None:
    layers = [shipped_layer(), *map(read_layer, setup.mods)]
    path = _find(key, layers)
    if path[0] == "states" and len(path) == 2:
        _print_state(setup, layers, str(path[1]), player)
    elif path[0] == "states" and len(path) == 4:
        _print_outcome(setup, str(path[1]), str(path[3]), player)
    else:
        _print_values(layers, path)
        return
    if len(layers) > 1:
        console().print()
        _print_changes(layers, path)


def _laid(layers: list[Layer]) -> Node:
    pile = Pile(layers[0])
    for layer in layers[1:]:
        pile.lay(layer)
    return pile.tree


def _find(key: str, layers: list[Layer]) -> Key:
    """A state goes by its own name, and its outcomes by `state.outcome`."""
    node, path = _laid(layers), list[str]()
    steps = key.replace("/", ".").split(".")
    if steps[0] in node.entries["states"].entries or steps[0] not in node.entries:
        steps.insert(0, "states")
    if steps[0] == "states" and len(steps) > 2 and steps[2] not in State.model_fields:
        steps.insert(2, "outcomes")
    for step in steps:
        if step not in node.entries:
            valid = [*node.entries, *(layers[0].tree.entries if path == ["states"] else ())]
            cause = _("Nothing is called '{name}'.").format(name=step)
            raise BadInputError(Problem(f"{cause} {suggest(step, valid)}".strip(), key=key))
        node = node.entries[step]
        path.append(step)
    return tuple(path)


def _moments(setup: Setup, player: str | None) -> tuple[list["Odds"], str]:
    """The home team attacks; each of its starters has the ball in turn, unless one is named."""
    from game.lab.odds import Five, Moment, Odds, conditions, line_up, preset_orders
    from game.match.competition import Competition

    fixture, tactics = setup.fixtures[0], setup.config.tactics
    competition = Competition(setup.config, fixture.league)
    machine, hosts = competition.machine, competition.entrants[competition.enter(fixture, 0)]
    home, away = fixture.teams
    situation = conditions(home, away)
    if not fixture.neutral:
        situation[Situation.HOME] = float(hosts.club.squad.crowd)
    presets = [tactics.presets[c if isinstance(c, str) else "balanced"] for c in fixture.coaches]
    odds = []
    for handler in [_player(home, player)] if player else home.players[:5]:
        marker = next((p for p in away.players if p.position == handler.position), away.players[0])
        attack = Five(line_up(home, handler), preset_orders(presets[0], handler))
        defence = Five(line_up(away, marker), preset_orders(presets[1], marker))
        target = 0 if handler == home.players[0] else 1
        odds.append(Odds(machine, Moment(attack, defence, target=target, situation=situation)))
    words = _("{who} ({ours}) against {away} ({theirs}), in {league}").format(
        who=odds[0].moment.attack.players[0].name if player else home.name,
        away=away.name,
        league=_(fixture.league.name),
        ours=_(presets[0].label),
        theirs=_(presets[1].label),
    )
    return odds, words


def _player(team: Team, typed: str) -> Player:
    for player in team.players:
        if typed.casefold() in map(str.casefold, (player.id, player.name, player.last_name)):
            return player
    cause = _("{team} have no player called '{name}'.").format(team=team.name, name=typed)
    raise BadInputError(f"{cause} {suggest(typed, (player.name for player in team.players))}")


def _print_state(setup: Setup, layers: list[Layer], state: str, player: str | None) -> None:
    from game.lab.odds import Source

    columns = [(layer.name, _written(layers[: n + 1], state)) for n, layer in enumerate(layers)]
    moments, words = _moments(setup, player)
    for source, title in (
        (Source.LEAGUE, _("league style")),
        (Source.PLAYERS, _("players")),
        (Source.ORDERS, _("orders")),
        (Source.SITUATION, _("final")),
    ):
        chances = [odds.chances(state, source) for odds in moments]
        means = {
            name: language.figure(fmean(each[name] for each in chances), ".1%")
            for name in chances[0]
        }
        columns.append((title, means))
    rows = table(_("outcome"), *(f" {title}" for title, _cells in columns))
    for name in dict.fromkeys(name for _title, cells in columns for name in cells):
        rows.add_row(name, *(cells.get(name, "-") for _title, cells in columns))
    note = _(
        "Each column adds a layer to the one before it; weights are in brackets. The final one "
        "adds crowd, cohesion and managers, for fresh legs, no room and time to shoot."
    )
    console().print(f"{state}: {words}\n", rows, f"\n{note}", sep="")


def _written(layers: list[Layer], state: str) -> dict[str, str]:
    """Empty if these layers don't have the state, or only make sense with a later one."""
    with suppress(BadInputError, KeyError):
        outcomes = check_layers(layers).states[state].outcomes
        total = sum(outcome.weight for outcome in outcomes.values())
        return {
            name: f" ({o.weight:g}) {language.figure(o.weight / total, '5.1%')}"
            for name, o in outcomes.items()
        }
    return {}


def _print_outcome(setup: Setup, state: str, outcome: str, player: str | None) -> None:
    moments, words = _moments(setup, player or setup.fixtures[0].teams[0].players[0].id)
    odds, weight = moments[0], setup.config.states[state].outcomes[outcome].weight
    rows = table("", _(" factor"), _(" weight"))
    rows.add_row(_("The weight as written"), "", language.figure(weight, ".2f"))
    for factor in odds.factors(state, outcome):
        weight *= factor.value
        rows.add_row(
            factor.words,
            f"x {language.figure(factor.value, '.2f')}",
            language.figure(weight, ".2f"),
        )
    summary = _(
        "{chance:.1%}: {weight:.2f} out of {total:.2f} for all the state's outcomes"
    ).format(
        chance=odds.chances(state)[outcome], weight=weight, total=sum(odds.weights(state).values())
    )
    console().print(f"{state}.{outcome}: {words}\n", rows, f"\n{summary}", sep="")


def _print_changes(layers: list[Layer], path: Key) -> None:
    rows = table(_("mod"), _("key"), _("was"), _("now"), words=4)
    for number, layer in enumerate(layers[1:], 1):
        for change in library.changes(layer.tree, _laid(layers[:number])):
            if change.key[: len(path)] == path:
                rows.add_row(layer.name, dotted(change.key[1:]), change.was or "-", change.now)
    console().print(rows if rows.rows else _("No mod writes anything under this key."))


def _print_values(layers: list[Layer], path: Key) -> None:
    rows = table(_("key"), _("value"), _("set by"), words=3)
    for key, node in _laid(layers).follow(path)[1].leaves(path):
        setter = next(layer for layer in reversed(layers) if layer.tree.at(key))
        rows.add_row(dotted(key), library.spelt(node), setter.name)
    console().print(rows)
