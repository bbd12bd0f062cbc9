"""The colours and sizes that every screen shares."""

Colour = tuple[int, int, int] | tuple[int, int, int, int]

# Screens are laid out in units. A window is at least this many across and down.
WIDTH, HEIGHT = 1600, 900
MARGIN, GAP, PAD = 16, 12, 20
RADIUS = 8
SMALL, BODY, HEADING, TITLE = 13, 15, 18, 26

BACKGROUND: Colour = (14, 17, 23)
PANEL: Colour = (24, 29, 39)
ROW: Colour = (30, 37, 50)
RAISED: Colour = (42, 50, 68)
LINE: Colour = (70, 81, 104)
SHADE: Colour = (8, 10, 14, 205)

TEXT: Colour = (235, 239, 246)
MUTED: Colour = (146, 156, 177)
WHITE: Colour = (255, 255, 255)

AMBER: Colour = (255, 184, 61)
GREEN: Colour = (66, 211, 140)
CHOSEN: Colour = (24, 134, 91)
RED: Colour = (255, 107, 94)
BLUE: Colour = (91, 141, 239)
BALL: Colour = (232, 120, 38)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`share` of the way from the first colour to the second."""
    red, green, blue = (round(first[i] + (second[i] - first[i]) * share) for i in range(3))
    return red, green, blue


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], round(255 * opacity)


def brightness(colour: Colour) -> float:
    return (0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]) / 255


def ink_on(colour: Colour) -> Colour:
    """The colour for text on this one."""
    return BACKGROUND if brightness(colour) > 0.58 else WHITE
