"""Keeps the tests away from the user's files, screen and speakers."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

# Set before the game is imported. The compiled engine is kept between runs, keyed on its sources.
_home = tempfile.TemporaryDirectory(prefix="sideline-tests-", ignore_cleanup_errors=True)
os.environ["SIDELINE_HOME"] = _home.name
os.environ.setdefault("SIDELINE_CACHE", str(Path(__file__).parent.parent / ".engine_cache"))
os.environ["NUMBA_BOUNDSCHECK"] = "1"
os.environ["LANGUAGE"] = "en"
os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


def pytest_xdist_auto_num_workers(config):
    """A file or two are done sooner without workers. None leaves it to the count of cores."""
    return None if any(Path(target).is_dir() for target in config.args) else 0


def pytest_xdist_setupnodes():
    """Or every worker would compile the engine for itself."""
    from game.match.warm import is_compiled, warm_up

    if not is_compiled():
        warm_up()


def pytest_unconfigure():
    _home.cleanup()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty SIDELINE_HOME for each test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SIDELINE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def back_to_english():
    from game.mods import language

    yield
    language.use("en")


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """The folders that the file manager would have been asked to show."""
    folders = []
    monkeypatch.setattr("typer.launch", lambda folder: folders.append(Path(folder)))
    return folders


@pytest.fixture(scope="session")
def config():
    from game.mods.load import load_config

    return load_config()


@pytest.fixture(scope="session")
def world(config):
    from game.world.world import built_in_world

    return built_in_world(config)


@dataclass
class Run:
    status: int
    out: str
    err: str


@pytest.fixture
def sideline(capsys):
    """Runs a command in this process: `sideline("sim", "--seed", 1).out`."""
    from game.cli.main import OWN_FAULT, main
    from game.mods.paths import user_data

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        assert stop.value.code != OWN_FAULT, (user_data() / "errors.log").read_text("utf-8")
        return Run(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def make_mod(tmp_path_factory):
    """Writes a mod and gives its folder: `make_mod({"rules/nba.yaml": "dressed: 12"})`."""

    def write(files):
        folder = tmp_path_factory.mktemp("mod")
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return folder

    return write
