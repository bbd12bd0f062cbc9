"""Lazy tables, and the fields for text, numbers and long lists."""

from collections.abc import Sequence
from functools import partial

import pygame
import pytest

from game.render import theme
from game.render.fields import number_field, picker
from game.render.layout import REST, across, down
from game.render.table import Column, Sort, Table
from game.render.widgets import text_field
from game.scenes.stage import Scene

TOWNS = ["Århus", "Łódź", "New York", "York", "Αθήνα", *(f"Town {n}" for n in range(1000))]


class Million(Sequence):
    def __init__(self):
        self.asked = set()

    def __len__(self):
        return 1_000_000

    def __getitem__(self, index):
        self.asked.add(index)
        return range(len(self))[index]


class Form(Scene):
    def __init__(self):
        super().__init__()
        self.words, self.height, self.wage, self.town = "", 200, 1_000_000, "Town 500"
        self.sort, self.rows = Sort("n"), Million()

    def draw(self, ui):
        ui.box(ui.area, theme.BACKGROUND, 0)
        left, right = across(ui.area, 300, REST)
        rows, setter = down(left, *[40] * 4), lambda name: partial(setattr, self, name)
        text_field(ui, "words", rows[0], self.words, setter("words"), limit=80)
        number_field(ui, "height", rows[1], self.height, setter("height"), 140, 250)
        number_field(ui, "wage", rows[2], self.wage, setter("wage"), 0, 10**12, step=0)
        picker(ui, "town", rows[3], {town: town for town in TOWNS}, self.town, setter("town"))
        column = Column("Number", REST, str, "right", key="n")
        Table("rows", [column], self.rows, sort=self.sort, resort=setter("sort")).draw(ui, right)


@pytest.fixture
def form(window):
    return window.open(Form())


def test_a_lazy_table_reads_only_the_rows_in_view(window, form):
    window.click("rows/0")
    window.press("end")
    assert window.reads("999999") and len(form.rows.asked) < 60
    window.click("rows.sort/0")
    assert form.sort == Sort("n", falling=True)


def test_text_is_edited_at_the_caret_in_any_alphabet(window, form):
    window.type("Γιάννης 姚")
    window.press("left", "left", "backspace")
    window.type("s")
    window.press("home", "delete")
    assert form.words == "ιάννηs 姚"
    window.press("ctrl+a")
    window.type("Ž\n")
    assert form.words == "Ž "


def test_a_long_text_keeps_the_caret_in_view(window, form):
    window.type("a" * 70 + "z" * 30)
    assert form.words == "a" * 70 + "z" * 10 and window.reads("az" + "z" * 9)


@pytest.mark.parametrize(
    ("typed", "height"), [("198", 198), ("１９８", 198), ("9", 140), ("999", 250), ("x", 200)]
)
def test_a_typed_number_stays_within_its_limits(window, form, typed, height):
    window.click("height")
    for digit in typed:
        window.type(digit)
    assert form.height == height


def test_a_number_steps_by_key_button_and_wheel(window, form):
    window.click("height", "height.more", "height.more")
    window.press("left")
    window.post(pygame.MOUSEWHEEL, y=1)
    window.click("wage.more")
    assert (form.height, form.wage) == (202, 1_100_000)


@pytest.mark.parametrize(("typed", "town"), [("lodz", "Łódź"), ("york", "York"), ("ΑΘΗ", "Αθήνα")])
def test_a_long_list_is_searched_without_case_or_accents(window, form, typed, town):
    window.click("town")
    assert window.reads("Town 501")
    window.type(typed)
    window.press("return")
    assert (form.town, form.ui.focus) == (town, "town")


def test_a_search_that_finds_nothing_picks_nothing(window, form):
    window.click("town")
    window.type("nowhere")
    window.press("return", "down", "escape")
    assert form.town == "Town 500"
