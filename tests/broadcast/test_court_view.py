from dataclasses import replace
from itertools import combinations, pairwise, product
from math import dist

import numpy as np
import pygame
import pytest
from pygame import Rect, Surface

from game.commentary.form import Form
from game.engine.log import Kind
from game.render.arena import Arena
from game.render.camera import Camera, CameraMode
from game.render.court.between import between
from game.render.court.figures import Body
from game.render.court.labels import Labels, pill
from game.render.kits import gap, kits, lightness
from game.render.markings import Lens, draw_markings

VIEW = Rect(20, 30, 920, 500)
MAGENTA = (255, 0, 255)


def picture(arena, blend=1.0):
    surface = Surface((960, 560), depth=32)
    surface.fill(MAGENTA)
    arena.draw(surface, VIEW, blend)
    return surface


def fed(script, config, frames):
    arena = Arena(script, config)
    for frame in frames:
        arena.feed(frame)
    return arena


def test_kits_part_for_every_pair_of_clubs_and_every_eye(world):
    clubs = world.league("usa-league").teams + world.league("european-league").teams
    for home, away in product(clubs, repeat=2):
        ours, theirs = kits(home, away)
        assert gap(ours.shirt, theirs.shirt) > 30
        assert abs(lightness(ours.shirt) - lightness(theirs.shirt)) > 27
        assert gap(ours.accent, theirs.accent) > 30
        for kit in (ours, theirs):
            assert abs(lightness(kit.shirt) - lightness(kit.number)) > 35


def test_red_and_green_count_as_alike():
    assert gap((200, 60, 40), (90, 130, 30)) < 20
    assert gap((200, 60, 40), (240, 240, 240)) > 50


@pytest.mark.parametrize("book", ["nba", "fiba"])
def test_the_lines_lie_where_the_rule_book_says(config, book):
    court = config.rules[book].court.model_copy(update={"four_point_arc": 9.0})
    surface, lens = Surface((1500, 800), depth=32), Lens(50, (750, 400))
    draw_markings(surface, court, lens, "white")

    def is_line(x, y):
        return surface.get_at(lens.point(x, y)).r > 128

    stripe = court.length / 2 - court.free_throw_from_baseline
    for sign, x in product((-1, 1), (court.hoop_x - court.arc, court.hoop_x - 9, stripe)):
        assert is_line(sign * x, 0)
        assert not is_line(sign * x + 0.1, 0) and not is_line(sign * x - 0.1, 0)
    assert is_line(court.hoop_x, court.corner) and is_line(3, -court.width / 2)
    assert len(np.unique(pygame.surfarray.array_red(surface))) > 50  # smooth edges


@pytest.mark.parametrize("mode", CameraMode)
def test_each_camera_fills_its_rectangle_and_no_more(played, config, frames, mode):
    arena = fed(played, config, frames[:-45])
    arena.camera.mode = mode
    untouched = (pygame.surfarray.array3d(picture(arena)) == MAGENTA).all(axis=2)
    assert not untouched[VIEW.left : VIEW.right, VIEW.top : VIEW.bottom].any()
    assert untouched.sum() == untouched.size - VIEW.w * VIEW.h


@pytest.mark.parametrize("mode", [CameraMode.BROADCAST, CameraMode.HALF])
def test_a_following_camera_keeps_the_ball_in_view_and_never_jerks(played, frames, mode):
    camera = Camera(played.sheet.rules)
    camera.mode = mode
    lenses = [camera.lens(frame, VIEW) for frame in frames]
    for lens, frame in zip(lenses, frames, strict=True):
        assert VIEW.collidepoint(lens.point(*frame.ball[:2]))
    steps = [dist(a.origin, b.origin) / a.scale for a, b in pairwise(lenses)]
    assert 0 < max(steps) < 0.7


def test_the_wheel_zooms_between_the_whole_court_and_a_close_up(played):
    camera = Camera(played.sheet.rules)
    camera.zoom_by(-5)
    assert camera.zoom == 1
    camera.zoom_by(1e6)
    assert camera.zoom == 4


@pytest.mark.parametrize("mode", [CameraMode.WHOLE, CameraMode.HALF])
def test_a_player_is_found_where_he_is_drawn_in_his_kit(played, config, frames, mode):
    arena = fed(played, config, frames[:-60])
    arena.camera.mode = mode
    surface, figures = picture(arena), frames[-61].players
    alone = [a for a in figures if all(a is b or dist((a.x, a.y), (b.x, b.y)) > 1 for b in figures)]
    seen = [
        (f.player, at) for f in alone if (at := arena.place_of(f.player)) and VIEW.collidepoint(at)
    ]
    assert seen
    for player, (x, y) in seen:
        assert arena.player_at((x + 3, y)) == player
        pixels = pygame.surfarray.array3d(surface.subsurface(x - 8, y - 8, 16, 16)).astype(int)
        assert abs(pixels - arena.kits[player // 16].shirt).sum(axis=2).min() < 25
    assert arena.player_at(VIEW.topleft) is None


def test_between_two_frames_everyone_is_part_of_the_way(frames):
    old = frames[-60]
    turned = replace(old.players[0], x=old.players[0].x + 1, facing=-3.0)
    old = replace(old, players=(replace(old.players[0], facing=3.0),))
    half = between(old, replace(old, players=(turned,)), 0.5).players[0]
    assert half.x == pytest.approx(old.players[0].x + 0.5)
    assert half.facing == pytest.approx(np.pi)  # the short way round


def test_name_tags_keep_off_each_other_in_a_crowd(frames):
    rng, labels, shown = np.random.default_rng(1), Labels(), 0
    tags = {figure.player: pill("Papadopoulos", 12, 110) for figure in frames[0].players}
    for t in range(50):
        bodies = [Body(f, *rng.uniform(200, 380, 2), 14, False) for f in frames[0].players]
        places = [place for _tag, place in labels.place(tags, bodies, [], VIEW, t)]
        assert not any(a.colliderect(b) for a, b in combinations(places, 2))
        assert not any(place.collidepoint(b.x, b.y) for place in places for b in bodies)
        shown += len(places)
    assert shown > 300


def test_the_home_crowd_rises_for_a_basket_and_sits_after_a_seek(played, config, frames):
    arena = fed(played, config, frames[:-45])
    stands = Rect(VIEW.left + 12, VIEW.top + 40, 24, 400)
    risen = sum(pygame.transform.average_color(picture(arena), stands)[:3])
    assert arena.mood.joy[0] > 0.35
    arena.feed(frames[0])
    assert arena.mood.joy == pytest.approx([0, 0], abs=0.01)
    assert sum(pygame.transform.average_color(picture(arena), stands)[:3]) < risen - 5


def test_a_hot_hand_needs_three_in_a_row_and_cools(played):
    basket = replace(next(e for e in played.events if e.kind is Kind.SHOT and e.made), clock=500)
    form = Form()
    for made in range(3):
        assert not form.is_hot(basket.player), made
        form.witness(basket)
    assert form.is_hot(basket.player)
    form.witness(replace(basket, kind=Kind.PASS, clock=300))
    assert not form.is_hot(basket.player)
