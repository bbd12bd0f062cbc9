import pygame
import pytest
from pygame import FRect

from game.app import start_display
from game.mods.problems import BadInputError
from game.render import theme
from game.render.canvas import Canvas
from game.render.layout import REST, across, down
from game.render.table import Column, Table, choice, dropdown
from game.render.text import fitted, font, width_of, wrapped
from game.render.ui import key_name
from game.render.widgets import Button, button, slider, text_field
from game.scenes.stage import Scene


class Form(Scene):
    def __init__(self):
        super().__init__()
        self.heard, self.words, self.share, self.options = [], "", 0.5, "ab"

    def draw(self, ui):
        ui.box(ui.area, theme.BACKGROUND, 0)
        left, right = across(ui.area, 300, REST)
        rows = down(left, *[40] * 6)
        button(ui, rows[0], Button("go", "Go", lambda: self.heard.append("go"), "g"))
        dropdown(ui, "list", rows[1], {n: f"Item {n}" for n in range(40)}, 0, self.heard.append)
        text_field(ui, "name", rows[2], self.words, lambda words: setattr(self, "words", words))
        slider(ui, "share", rows[3], self.share, lambda share: setattr(self, "share", share))
        choice(
            ui, "letter", rows[4], {o: f"Option {o}" for o in self.options}, "a", self.heard.append
        )
        button(ui, rows[5], Button("fail", "Fail", self.fail))
        column = Column("Number", REST, str, "right", order=int)
        Table("rows", [column], range(10_000), self.heard.append).draw(ui, right)

    def fail(self):
        raise BadInputError("plans.yaml, line 3: no good")


@pytest.fixture
def form(window):
    return window.open(Form())


def test_a_button_answers_its_key_the_focus_and_the_mouse(window, form):
    window.press("g", "return", "space")
    window.click("go")
    window.drag("go", onto="name")  # let go elsewhere: no press
    assert form.heard == ["go"] * 4


def test_a_held_key_acts_once_but_arrows_repeat(window, form):
    for key in (pygame.K_g, pygame.K_g, pygame.K_DOWN, pygame.K_DOWN):
        window.post(pygame.KEYDOWN, key=key, mod=0, scancode=0)
    window.wait(0)
    assert (form.heard, form.ui.focus) == (["go"], "name")


def test_the_focus_ring_is_drawn_round_the_focused_control(window, form):
    window.press("down")
    area, surface = form.ui.find("list").area, window.app.window.get_surface()
    ring = form.ui.pixels(area.inflate(6, 6))
    assert surface.get_at((ring.centerx, ring.top))[:3] == theme.WHITE


def test_a_list_takes_all_input_until_it_closes(window, form):
    window.press("down", "return", "g", "end", "up", "return")
    assert form.heard == [38]
    assert form.ui.focus == "list"
    place = window.place("go")
    window.click("list")
    window._stroke(place, place)
    assert form.heard == [38]
    assert not form.ui.find("menu/0")


def test_typing_does_not_set_off_keys(window, form):
    window.click("name")
    window.press("g")
    window.type("g<b>{x}")
    window.press("backspace")
    assert (form.words, form.heard) == ("g<b>{x", [])


def test_a_slider_moves_by_key_and_by_mouse(window, form):
    window.go_to("share")
    window.press("right")
    assert form.share == 0.55
    window.click("share", across=0.01)
    assert form.share == 0


def test_a_long_table_sorts_scrolls_and_keeps_the_focus_in_view(window, form):
    assert len(form.ui.controls) < 50
    window.click("rows.sort/0", "rows/0")
    window.press("end", "return")
    assert form.heard == [9999, 0]
    window.point("rows/9999")
    window.post(pygame.MOUSEWHEEL, y=5)
    window.wait(0)
    assert not form.ui.find("rows/9999")
    assert form.ui.find(form.ui.focus)


def test_a_choice_that_outgrows_its_room_becomes_a_list(window, form):
    window.click("letter/b")
    form.options = "abcdefgh"
    window.click("letter/a")
    window.click("menu/7")
    assert form.heard == ["b", "h"]


def test_bad_input_is_shown_and_the_window_stays(window, form):
    window.click("fail")
    assert window.reads("plans.yaml, line 3: no good")


def test_a_still_screen_is_not_drawn_again(window, form):
    assert not window.app.step([], 0.1)


def test_letter_keys_work_on_a_cyrillic_keyboard():
    event = pygame.Event(pygame.KEYDOWN, key=ord("е"), scancode=pygame.KSCAN_T, mod=0)
    assert key_name(event) == "t"


@pytest.mark.parametrize("bold", [False, True])
def test_the_fonts_cover_latin_greek_and_cyrillic(bold):
    assert None not in font(20, bold).metrics("İŠūłğñßŒ ΆΩςϊ ЁЖщї ×½¼±–…·\u200a")


@pytest.mark.parametrize("words", ["Antetokounmpo-Papadopoulos " * 3, "篮球" * 40, "x" * 100_000])
def test_text_never_overflows(words):
    line, size = fitted(words, 15, False, 120)
    assert line.endswith("…") and width_of(line, size) <= 120
    assert all(width_of(line, 15) <= 120 for line in wrapped(words[:500], 15, False, 120))


@pytest.mark.parametrize("words", ["", "\0", "a\nb", "\u200b", "\ud800", "🏀"])
def test_any_text_can_be_drawn_on_one_line(words):
    canvas = Canvas(pygame.Surface((1600, 900)))
    canvas.text(words, FRect(0, 0, 100, 20))
    assert not pygame.surfarray.array2d(canvas.surface)[:, 24:].any()


def test_with_no_display_the_message_names_what_works(monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setattr(pygame.display, "init", lambda: None)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    with pytest.raises(BadInputError, match=r"no display.*sideline sim.*sideline record"):
        start_display()
