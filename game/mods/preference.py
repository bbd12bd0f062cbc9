"""Which language to speak: the one asked for, else the setting, else the system's."""

import os
import re
import sys
from contextlib import suppress

from game.mods.language import ENGLISH, LANGUAGES, _
from game.mods.paths import user_data
from game.mods.problems import BadInputError, Problem, suggest


def _code(name: str) -> str:
    """pt_BR.UTF-8 and PT-br are both pt."""
    return re.split("[-_.@]", name.strip().lower())[0]


def named_language(typed: str) -> str:
    if _code(typed) in LANGUAGES:
        return _code(typed)
    cause = _("No language has the code '{name}'.").format(name=typed)
    raise BadInputError(Problem(f"{cause} {suggest('', LANGUAGES)}", key="--lang"))


def system_language() -> str:
    """The first of the user's languages that the game speaks."""
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    names = next(filter(None, variables), "").split(":")
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        names.append(windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), ""))
    return next((code for code in map(_code, names) if code in LANGUAGES), ENGLISH)


def preferred_language() -> str:
    """A damaged settings file is passed over here; the window reports it."""
    path = user_data() / "settings.yaml"
    if path.exists():
        from pydantic import BaseModel, ConfigDict

        from game.mods.files import read_file

        class Setting(BaseModel):
            model_config = ConfigDict(extra="allow")
            language: str = ""

        with suppress(BadInputError):
            if (code := _code(read_file(path, Setting).language)) in LANGUAGES:
                return code
    return system_language()
