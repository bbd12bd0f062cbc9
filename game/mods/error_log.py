"""Errors that are the game's own fault: the details go to a log, and the player gets a sentence."""

import logging
import platform
import sys
from contextlib import closing, suppress
from traceback import format_exception, format_exception_only

from game.mods.language import _
from game.mods.paths import user_data
from game.mods.problems import BadInputError, Problem

MOST_BYTES = 1_000_000  # and as many again in errors.log.1


def explain(error: BaseException) -> str:
    """What to tell the player of any error. Only our own are logged."""
    if isinstance(error, OSError):
        return str(Problem.from_os_error(error))
    return str(error) if isinstance(error, BadInputError) else log_error(error)


def log_error(error: BaseException) -> str:
    """Returns what to tell the player."""
    from logging.handlers import RotatingFileHandler

    path = user_data() / "errors.log"
    summary = format_exception_only(error)[0].strip()[:200]
    words = _("Sideline met an error of its own: {error}").format(error=summary)
    details = "".join(format_exception(error))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        log = RotatingFileHandler(path, "a", MOST_BYTES, 1, "utf-8", errors="backslashreplace")
    except OSError:
        return f"{words}\n{details}"
    with closing(log):
        log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.emit(logging.makeLogRecord({"msg": f"{_circumstances()}\n{details}"}))
    advice = _("If you report it, please send this log: {file}").format(file=path)
    return f"{words}\n{advice}"


def _circumstances() -> str:
    from importlib.metadata import PackageNotFoundError, version

    release = "from a checkout"
    with suppress(PackageNotFoundError):
        release = version("sideline")
    system = f"Python {platform.python_version()}, {platform.platform()}"
    return f"Sideline {release}, {system}, arguments {sys.argv[1:]}"
