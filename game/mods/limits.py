"""How much a YAML file or a mod may hold. docs/modding.md states the same figures."""

from game.mods.language import _

FILE_BYTES = 1_000_000
MOD_BYTES = 4_000_000  # of YAML, unpacked
ZIP_BYTES = 20_000_000
MOD_ENTRIES = 1000  # files and folders of any kind
DEPTH = 20
VALUES = 100_000  # in a file, and in a whole mod, with every alias written out
TEXT = 10_000  # characters in one value
PROBLEMS = 100  # reported at once


def too_deep() -> str:
    return _("Nested too deeply: the limit is {limit} levels.").format(limit=DEPTH)


def too_many_values() -> str:
    cause = _("Too many values, with aliases written out: the limit is {limit:,}.")
    return cause.format(limit=VALUES)
