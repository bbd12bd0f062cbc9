"""Whatever a mod says, it is refused with a placed message or plays legal matches to their end.

SIDELINE_FUZZ=5000 makes each test try that many fresh mods instead of the same few.
"""

import os
import shutil
import tempfile
import zipfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, event, given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from game.commentary.announcer import Announcer
from game.engine.checker import violations
from game.engine.log import Detail, Kind
from game.floor.showing import Showing
from game.match.live import LiveMatch
from game.match.pairings import named_fixtures
from game.match.stats import box_score
from game.mods.config import Config
from game.mods.files import write_file
from game.mods.layers import shipped_layer
from game.mods.load import load_config
from game.mods.paths import shipped
from game.mods.problems import BadInputError
from game.mods.schema.states import SHOWN_AS
from game.mods.schema.vocabulary import Effect, Rating, Shown, Situation
from game.mods.shapes import as_number
from game.world.world import built_in_world

LONG_RUN = int(os.environ.get("SIDELINE_FUZZ", 0))
TREE = shipped_layer().tree
LEAVES = {table: list(node.leaves((table,))) for table, node in TREE.entries.items()}
TABLES = st.sampled_from(["states", "tactics", "rules", "match", "coach"]) | st.sampled_from(
    [*LEAVES]
)
STATES = load_config().states
SOURCES = sorted(shipped("examples").glob("*/**/*.yaml"))


def tries(count):
    return settings(
        max_examples=LONG_RUN or count,
        derandomize=not LONG_RUN,
        database=None,
        phases=[Phase.generate],  # shrinking whole matches takes minutes
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def names(table):
    return st.sampled_from(list(TREE.entries[table].entries))


def other_values(node, neighbours):
    """Mostly of the right type, so that most mods get as far as the engine."""
    if isinstance(node.value, list):
        return st.tuples(*(other_values(item, neighbours) for item in node.value)).map(_in_order)
    if isinstance(node.value, dict):
        return st.just({})
    if (number := as_number(node.value)) is not None:
        scaled = st.sampled_from([0, 0.01, 0.5, 0.9, 1.1, 2, 10, 1000]).map(number.__mul__)
        near = scaled if isinstance(number, float) else st.sampled_from([0.5, 0.9, 1.2, 2, 10])
        whole = near.map(lambda factor: round(number * factor))
        return (near if isinstance(number, float) else whole) | st.sampled_from([0, 1])
    return st.booleans() if node.value in ("true", "false") else st.sampled_from(neighbours)


def _in_order(items):
    return sorted(items) if all(isinstance(item, int | float) for item in items) else list(items)


@st.composite
def changed_value(draw):
    leaves = LEAVES[draw(TABLES)]
    path, node = draw(st.sampled_from(leaves))
    same_key = [n.value for p, n in leaves if p[-1] == path[-1] and isinstance(n.value, str)]
    return [(path, draw(other_values(node, [*same_key, "any", "top"])))]


def _filled(data, number):
    if isinstance(data, dict):
        return {key: _filled(value, number) for key, value in data.items()}
    if isinstance(data, list):
        return [_filled(value, number) for value in data]
    return number if type(data) in (int, float) else data


@cache
def bounds():
    """By table, the least and the most that its numbers may be, as the tables' own errors say."""
    found = {}
    for number, limit in ((-(10**13), "ge"), (10**13, "le")):
        with pytest.raises(ValidationError) as refused:
            Config.model_validate(_filled(load_config().model_dump(mode="json"), number))
        for error in refused.value.errors():
            path, value = error["loc"], error.get("ctx", {}).get(limit)
            if isinstance(path[-1], int):
                path, node = path[:-1], TREE.at(path[:-1])
                value = [value] * len(node.value) if node and value is not None else None
            if value is not None and all(isinstance(step, str) for step in path) and TREE.at(path):
                found.setdefault(path[0], []).append((path, value))
    return found


@st.composite
def at_their_limits(draw):
    return draw(
        st.lists(
            st.sampled_from(bounds().get(draw(TABLES), bounds()["match"])), min_size=1, max_size=8
        )
    )


@st.composite
def removal(draw):
    path, _node = draw(st.sampled_from(LEAVES[draw(TABLES)]))
    return [(path[: draw(st.integers(2, len(path)))], "remove")]


@st.composite
def new_outcome(draw):
    """In a shipped state, or in a new one that a shipped state leads to."""
    effect = draw(st.sampled_from(Effect))
    pushes = st.sampled_from([-10, -1, 0.1, 1, 10])

    def state_of(phase):
        return draw(st.sampled_from([n for n, s in STATES.items() if s.phase == phase]))

    outcome = {
        "effect": effect.value,
        "weight": draw(st.sampled_from([1, 100, 1e6])),
        "seconds": draw(st.sampled_from([[0, 0], [0, 0.1], [0.1, 0.1], [1, 3], [20, 3600]])),
        "next": state_of(effect.leads_to) if effect.leads_to else None,
        "to": draw(st.none() | names("spots") | st.sampled_from(["spot", "point", "ball"])),
        "who": draw(st.none() | names("picks")),
        "shown_as": draw(st.sampled_from([Shown.PLAIN, *SHOWN_AS.get(effect, Shown)])).value,
        "on_break": draw(st.booleans()),
        "attacker": draw(st.dictionaries(st.sampled_from(Rating), pushes, max_size=2)),
        "situation": draw(st.dictionaries(st.sampled_from(Situation), pushes, max_size=2)),
    }
    host = state_of(effect.phase)
    if effect.phase != "held" or draw(st.booleans()):
        return [(("states", host, "outcomes", "new"), outcome)]
    way_in = {"weight": 1000, "seconds": [0, 1], "next": "new"}
    return [
        (("states", host, "outcomes", "way_in"), way_in),
        (("states", "new", "outcomes", "new"), outcome),
    ]


@st.composite
def sweeping_factor(draw):
    pattern = draw(st.sampled_from(["*", "*.make", "*.miss", *(f"{name}.*" for name in STATES)]))
    where = draw(
        st.sampled_from(
            [
                ("styles", "usa", "weights"),
                ("tactics", "defence", "man", "defence"),
                ("tactics", "role", "any", "attack"),
            ]
        )
    )
    return [((*where, pattern), draw(st.sampled_from([0, 1e-9, 1000])))]


EDITS = st.lists(
    st.one_of(changed_value(), at_their_limits(), new_outcome(), removal(), sweeping_factor()),
    min_size=1,
    max_size=4,
)


def write_mod(folder, edits):
    files = {}
    for path, value in (pair for edit in edits for pair in edit):
        depth = min(TREE.follow(path)[1].above, len(path) - 1)
        table = files.setdefault("/".join(path[:depth]), {})
        for key in path[depth:-1]:
            table = table.setdefault(key, {}) if isinstance(table.get(key, {}), dict) else {}
        table[path[-1]] = value
    for name, table in files.items():
        write_file(folder / f"{name}.yaml", table)
        text = (folder / f"{name}.yaml").read_text("utf-8")
        (folder / f"{name}.yaml").write_text(text.replace("'remove'", "remove"), "utf-8")


def load(mod):
    """None if it is refused, as it may be."""
    try:
        return load_config([mod])
    except BadInputError as refusal:
        event("refused")
        for problem in refusal.problems:
            assert problem.file or "more problems" in problem.cause, problem
            assert problem.line or not problem.key, problem
        return None


def new_match(config, league, seed):
    league = league if league in config.world.leagues else next(iter(config.world.leagues))
    coaches = (20, "balanced") if seed % 2 else ("balanced", 5)
    fixture = named_fixtures(built_in_world(config), seed, league, coaches=coaches)[0]
    return LiveMatch(config, fixture, seed)


def assert_legal_to_the_end(live):
    event("played")
    live.finish()
    assert live.events[-1].kind == Kind.PERIOD_END
    assert live.events[-1].detail in (Detail.FINAL, Detail.FORFEIT)
    for passage in live.passages[1 :: 1 + len(live.passages) // 60]:
        assert violations(passage.setup.venue.tables, passage.start.position.match) == []
    box = box_score(live)
    assert tuple(team.pts for team in box.teams) == live.events[-1].score
    times = [(event.period, -event.clock) for event in live.events]
    assert times == sorted(times)


def assert_can_be_watched(live):
    assert all(line.headline for line in Announcer(live, live.config).lines(len(live.events)))
    showing = Showing(live, live.config)
    showing.seek(len(live.events) // 3)
    for _ in range(1000 if LONG_RUN else 100):
        frame = showing.tick()
    assert all(abs(figure.x) < 40 and abs(figure.y) < 40 for figure in frame.players)


@pytest.fixture(scope="module")
def fresh_folder():
    with tempfile.TemporaryDirectory() as scratch:

        def make():
            shutil.rmtree(Path(scratch, "mod"), ignore_errors=True)
            Path(scratch, "mod").mkdir()
            return Path(scratch, "mod")

        yield make


LEAGUES, SEEDS = st.sampled_from(["usa-league", "european-league"]), st.integers(0, 999)


@tries(12)
@given(edits=EDITS, league=LEAGUES, seed=SEEDS)
def test_changed_tables(fresh_folder, edits, league, seed):
    write_mod(mod := fresh_folder(), edits)
    if config := load(mod):
        assert_legal_to_the_end(live := new_match(config, league, seed))
        assert_can_be_watched(live)


@tries(5)
@given(edits=EDITS, league=LEAGUES, seed=SEEDS, shown=st.integers(0, 1200))
def test_a_reload_never_corrupts_a_match(config, fresh_folder, edits, league, seed, shown):
    write_mod(mod := fresh_folder(), edits)
    if modded := load(mod):
        live = new_match(config, league, seed)
        live.look_ahead(shown)
        seen = live.events[:shown]
        live.reload(modded, shown)
        live.look_ahead(shown + 300)
        live.reload(config, shown + 300)
        assert_legal_to_the_end(live)
        assert live.events[:shown] == seen


JUNK = st.binary(max_size=4) | st.sampled_from(
    [b"\t", b"\n", b"  ", b": ", b"- ", b"{", b"]", b"'", b"&a ", b"*a", b"<<: ", b"? ", b"|\n",
     b"remove", b"replace: true", b"{add: 1}", b"null", b"-", b",", b"e99", b"---\n", b"!!set "]
)  # fmt: skip
DAMAGE = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), JUNK), min_size=1, max_size=3)


def damaged(data, damage):
    for place, cut, junk in damage:
        at = int(place * len(data))
        data = data[:at] + junk + data[at + cut :]
    return data


@tries(30)
@given(source=st.sampled_from(SOURCES), damage=DAMAGE)
def test_damaged_files(fresh_folder, source, damage):
    example, *inside = source.relative_to(shipped("examples")).parts
    mod = shutil.copytree(shipped("examples") / example, fresh_folder(), dirs_exist_ok=True)
    mod.joinpath(*inside).write_bytes(damaged(source.read_bytes(), damage))
    if (config := load(mod)) and LONG_RUN:
        assert_legal_to_the_end(new_match(config, "usa-league", 1))


@tries(20)
@given(damage=DAMAGE)
def test_damaged_zips(fresh_folder, damage):
    mod = fresh_folder() / "mod.zip"
    with zipfile.ZipFile(mod, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("states.yaml", "pick_score_attempt: {outcomes: {three: {weight: 0}}}")
    mod.write_bytes(damaged(mod.read_bytes(), damage))
    if config := load(mod):
        assert config.states["pick_score_attempt"].outcomes["three"].weight == 0
