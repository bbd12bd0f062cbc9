"""Editing one line of text: the caret, and what each key does to the words."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

Change = Callable[[str], object]


@dataclass
class Line:
    words: str = ""
    caret: int = 0
    all_chosen: bool = False  # the next letter replaces everything
    focused: bool = False

    def follow(self, words: str, focused: bool, select: bool) -> None:
        """The screen owns the words, and may have refused or replaced what was typed."""
        if words != self.words or not focused:
            self.words, self.caret, self.all_chosen = words, len(words), False
        self.all_chosen |= select and focused and not self.focused
        self.focused = focused

    def in_view(self, fits: Callable[[str], bool]) -> tuple[int, int]:
        """The part to show: around the caret while it is being edited, else from the start."""
        start, end = 0, len(self.words)
        while self.focused and start < self.caret and not fits(self.words[start : self.caret]):
            start += 1
        while self.focused and end > self.caret and not fits(self.words[start:end]):
            end -= 1
        return start, end

    def place(self, caret: int) -> None:
        self.caret, self.all_chosen = caret, False

    def insert(self, change: Change, limit: int, more: str) -> None:
        start, end = (0, len(self.words)) if self.all_chosen else (self.caret, self.caret)
        room = max(limit - len(self.words) + end - start, 0)
        letters = "".join(letter if letter.isprintable() else " " for letter in more[:room])
        self._replace(change, start, end, letters)

    def _replace(self, change: Change, start: int, end: int, letters: str = "") -> None:
        self.words = self.words[:start] + letters + self.words[end:]
        self.place(start + len(letters))
        change(self.words)

    def key(self, change: Change, limit: int, key: str) -> bool:
        """Returns whether it used the key. At either end, an arrow is left to move the focus."""
        caret, end = self.caret, len(self.words)
        moves = {"left": max(caret - 1, 0), "right": min(caret + 1, end), "home": 0, "end": end}
        cuts = {
            "backspace": (moves["left"], caret),
            "delete": (caret, moves["right"]),
            "ctrl+backspace": (self.words[:caret].rstrip().rfind(" ") + 1, caret),
        }
        if key in moves:
            self.place(moves[key])
            return moves[key] != caret
        if key in cuts:
            self._replace(change, *((0, end) if self.all_chosen else cuts[key]))
        elif key == "ctrl+a":
            self.all_chosen = True
            return bool(self.words)
        elif key == "ctrl+c":
            pygame.scrap.put_text(self.words)
        elif key == "ctrl+v":
            self.insert(change, limit, pygame.scrap.get_text().strip())
        else:
            return key == "space" or len(key) == 1
        return True
