"""Picks a template whose conditions hold and that has not been heard lately, and fills it in."""

import re
from dataclasses import dataclass
from random import Random

from game.commentary.facts import Fact, Facts
from game.mods.catalogues import ANNOUNCER
from game.mods.language import npgettext, pgettext
from game.mods.schema.commentary import (
    NUMBERS,
    ORDINAL,
    PLACEHOLDER,
    Commentary,
    Group,
    Moment,
    Range,
    Test,
)

REST = 10  # lines before a template may be heard again
STALE = 120  # until this many lines have passed, it is less likely than a fresh one


@dataclass(frozen=True)
class Phrase:
    text: str
    big: bool
    template: str


def _holds(fact: Fact, test: Test) -> bool:
    if isinstance(test, Range):
        return isinstance(fact, int | float) and test.min <= fact <= test.max
    return fact in test if isinstance(test, list) else fact == test


def fill(template: str, words: dict[str, str]) -> str:
    """In one pass, so that a name with braces in it stays a name."""
    return PLACEHOLDER.sub(lambda found: words.get(found[1], found[0]), template)


def count_in(template: str) -> str | None:
    """The first number in a line, by which a translation picks its plural form."""
    names = (name.removesuffix(ORDINAL) for name in PLACEHOLDER.findall(template))
    return next((name for name in names if name in NUMBERS), None)


class Phrasebook:
    def __init__(self, commentary: Commentary) -> None:
        self._heard: dict[str, int] = {}  # the line in which each template was last used
        self.read(commentary)

    def read(self, commentary: Commentary) -> None:
        self._ordinals = commentary.words.ordinals
        self._groups: dict[tuple[Moment, bool], list[Group]] = {}
        for groups in commentary.lines.values():
            for group in groups.values():
                for headline, templates in ((True, group.say), (False, group.note)):
                    if templates and group.weight:
                        self._groups.setdefault((group.at, headline), []).append(group)

    def choose(
        self, moment: Moment, facts: Facts, line: int, rng: Random, headline: bool
    ) -> Phrase | None:
        """Something to say in line number `line`, or None if there is nothing fresh."""
        choices, weights = [], []
        for group in self._groups.get((moment, headline), ()):
            if not all(_holds(facts[name], test) for name, test in group.when.items()):
                continue
            templates = group.say if headline else group.note
            for template in templates:
                rested = line - self._heard.get(template, -STALE)
                if rested > REST:
                    choices.append((template, group.big))
                    weights.append(group.weight / len(templates) * min(rested / STALE, 1) ** 2)
        while choices:
            (drawn,) = rng.choices(range(len(choices)), weights) if any(weights) else (0,)
            template, big = choices.pop(drawn)
            del weights[drawn]
            if (text := self._say(template, facts)) is not None:
                self._heard[template] = line
                return Phrase(text, big, template)
        return None

    def _say(self, template: str, facts: Facts) -> str | None:
        words = {}
        for name in PLACEHOLDER.findall(template):
            plain = name.removesuffix(ORDINAL)
            if (fact := facts[plain]) is None:
                return None
            words[plain] = str(fact)  # a translation writes its own ordinal round the number
            if name.endswith(ORDINAL):
                if not isinstance(fact, int) or not 1 <= fact <= len(self._ordinals):
                    return None
                words[name] = self._ordinals[fact - 1]
        if count := count_in(template):
            line = npgettext(ANNOUNCER, template, template, abs(int(facts[count] or 0)))
        else:
            line = pgettext(ANNOUNCER, template)
        if line != template:
            return fill(line, words | facts.towns())
        for name in facts.nations():
            line = re.sub(rf"\b[Tt]he (?=\{{{name}\}})", "", line)
        return fill(line, words)
