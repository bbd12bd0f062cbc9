"""What is wrong with a user's input, and where."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    cause: str
    file: str = ""
    line: int = 0
    key: str = ""

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return ": ".join(part for part in (place, self.key, self.cause) if part)


class BadInputError(Exception):
    """Shown to the user as it is, never as a traceback."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = [Problem(p) if isinstance(p, str) else p for p in problems]
        super().__init__("\n".join(map(str, self.problems)))
