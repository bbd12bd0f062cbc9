"""What must hold on any screen."""

from itertools import combinations

import pygame


def reachable(ui):
    """By the arrows and Tab, worked out on the focus layer without drawing again."""
    start, found = ui.focus, [ui.focus]
    for name in found:
        for key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB):
            if key == pygame.K_TAB or not ui.find(name).keys or ui.find(name).point is None:
                ui.focus = name
                ui.handle(pygame.Event(pygame.KEYDOWN, key=key, mod=0, scancode=0))
                if ui.focus not in found and ui.find(ui.focus):
                    found.append(ui.focus)
    ui.focus = start
    return set(found)


def check_controls(ui, screen):
    """Each is in sight, clear of the others, and within the keyboard's reach."""
    controls = [control for control in ui.controls if control.focusable]
    names = [control.name for control in controls]
    assert ui.focus in names, screen
    assert len(set(names)) == len(names), screen
    assert all(ui.area.contains(control.area) for control in controls), screen
    for one, other in combinations(controls, 2):
        assert not one.area.inflate(-1, -1).colliderect(other.area), (screen, one.name, other.name)
    assert set(names) == reachable(ui), screen
