"""Tables and progress bars in the terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from game.mods.language import _

QUIET_SECONDS = 2.0  # between lines of progress when standard error is a file or a pipe


def console() -> Console:
    """Names are printed as they are, never read as markup, and a pipe gets whole lines."""
    width = None if sys.stdout.isatty() else 200
    return Console(markup=False, emoji=False, highlight=False, width=width)


def table(*headings: str, words: int = 1) -> Table:
    """The first `words` columns hold text, the others numbers."""
    made = Table(box=None, pad_edge=False, header_style="bold", padding=(0, 1, 0, 0))
    for index, heading in enumerate(headings):
        made.add_column(heading, justify="left" if index < words else "right", overflow="fold")
    return made


@contextmanager
def match_progress(total: int, words: str = "") -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each number of matches done, or of what `words` count."""
    from game.match.warm import compile_apart, is_compiled

    if not is_compiled():
        print(_("Compiling the engine. This happens once, and takes a minute."), file=sys.stderr)
        compile_apart().join()  # compiling takes 200 MB that a process never gives back
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    shown = sys.stderr.isatty() and total > 1
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=not shown) as bar:
        task, said = bar.add_task("", total=total), monotonic()

        def advance(matches: int) -> None:
            nonlocal said
            bar.advance(task, matches)
            done = int(bar.tasks[0].completed)
            if not shown and done < total and monotonic() - said > QUIET_SECONDS:
                said, line = monotonic(), words or _("{done:,} of {total:,} matches")
                print(line.format(done=done, total=total), file=sys.stderr, flush=True)

        yield advance
