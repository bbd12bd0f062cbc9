"""What an import read, what it had to assume and what it left out."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.mods.language import _
from game.world.letters import is_doubtful

MOST_NAMED = 5


@dataclass
class Report:
    read: list[str] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    fitted: list[str] = field(default_factory=list)

    def parts(self) -> list[tuple[str, list[str]]]:
        headings = _("What was read"), _("What was assumed"), _("What was skipped"), _("The fit")
        notes = self.read, self.assumed, self.skipped, self.fitted
        return [(heading, lines) for heading, lines in zip(headings, notes, strict=True) if lines]

    def lines(self) -> list[str]:
        return [
            line
            for heading, notes in self.parts()
            for line in (heading, *(f"  {note}" for note in notes))
        ]


def note(notes: list[str], sentence: str, cases: Iterable[object]) -> None:
    """Adds a sentence about `{count}` cases, the first few named as `{list}`, if there are any."""
    if found := [str(case) for case in cases]:
        named = ", ".join(found[:MOST_NAMED]) + "…" * (len(found) > MOST_NAMED)
        line = sentence.format(count=len(found), list=named)
        notes.append(line.replace("….", "…").replace("..", "."))


def note_doubtful(notes: list[str], names: Iterable[str]) -> None:
    """For names from a file whose code page was guessed."""
    cause = _("If these are misspelt, save the file as UTF-8 or give --encoding: {list}.")
    note(notes, cause, (name for name in names if is_doubtful(name)))
