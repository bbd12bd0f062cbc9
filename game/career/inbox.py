"""A human manager's letters, put into words when they are read."""

import re

from game.career.career import Career
from game.career.records import Letter
from game.mods.language import _, country_name, day, money

KEPT = 150  # letters of each manager that last into the next season
TRANSLATED = ("competition", "stage", "award", "injury")  # values that are our words, not names


def letters(career: Career, human: str) -> list[Letter]:
    """Newest first."""
    return career.table(Letter).where("to", human)[::-1]


def read(letter: Letter) -> tuple[str, str]:
    """Its subject and body. A save is data, so it never goes through `str.format`."""
    words = {
        name: _(value) if name in TRANSLATED and isinstance(value, str) and value else str(value)
        for name, value in letter.values.items()
    }
    words |= {name: country_name(code) for name, code in letter.nations.items()}
    words |= {name: money(dollars) for name, dollars in letter.sums.items()}
    words |= {name: day(when) for name, when in letter.days.items()}

    def filled(text: str) -> str:
        return re.sub(r"{(\w+)}", lambda slot: words.get(slot[1], slot[0]), _(text))

    return filled(letter.subject), filled(letter.body)


def close_season(career: Career) -> None:
    table = career.table(Letter)
    for manager in dict.fromkeys(letter.to for letter in table.values()):
        for letter in letters(career, manager)[KEPT * (manager in career.humans) :]:
            table.drop(letter.id)
