import pytest

from game.lab import importing
from game.mods.problems import BadInputError


@pytest.fixture
def write(tmp_path):
    def written(content, name="season.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return written


@pytest.fixture
def read(config, write):
    """The roster in a file with this content, with its gaps filled but without a fit."""

    def roster(content, name="season.csv", **options):
        return importing.read(config, write(content, name), "test", **options)[0]

    return roster


@pytest.fixture
def refusal(read):
    def message(*file, **options):
        with pytest.raises(BadInputError) as caught:
            read(*file, **options)
        return str(caught.value)

    return message
