"""The keys of the match screen, which the user may change."""

from game.mods.language import _
from game.scenes.remembered import Settings

# The focus layer's own, and the window's.
RESERVED = {"tab", "shift+tab", "return", "escape", "left", "right", "up", "down", "f11"}

DEFAULTS = {
    "timeout": "t", "orders": "s", "foul": "f", "second_timeout": "y", "second_orders": "d",
    "pause": "space", "slower": "-", "faster": "=", "pace": "h",
    "next_period": "n", "closing": "l", "to_end": "e", "replay": "r", "clip": "v",
    "camera": "c", "zoom_in": "z", "zoom_out": "x", "panel": "b", "analysis": "a", "mute": "m",
    "help": "f1", "inspector": "f3", "step": ".", "trace": "f4",
}  # fmt: skip


def labels() -> dict[str, str]:
    return {
        "timeout": _("Call a timeout"),
        "orders": _("Orders and substitutions from the sideline"),
        "foul": _("Foul at once, or stop fouling"),
        "second_timeout": _("Second coach: call a timeout"),
        "second_orders": _("Second coach: orders and substitutions"),
        "pause": _("Pause or play"),
        "slower": _("Slower"),
        "faster": _("Faster"),
        "pace": _("Whole match, highlights or text"),
        "next_period": _("Skip to the next period"),
        "closing": _("Skip to the last two minutes"),
        "to_end": _("Sim to the end"),
        "replay": _("Instant replay"),
        "clip": _("Save the last play as a clip"),
        "camera": _("Next camera"),
        "zoom_in": _("Zoom in"),
        "zoom_out": _("Zoom out"),
        "panel": _("Next side panel"),
        "analysis": _("Analysis"),
        "mute": _("Sound on or off"),
        "help": _("Help"),
        "inspector": _("Inspector"),
        "step": _("Step one frame"),
        "trace": _("Write the players' trace to a file"),
    }


def key_for(settings: Settings, action: str) -> str:
    return settings.keys.get(action, DEFAULTS[action])


def bind(settings: Settings, action: str, key: str) -> None:
    """The action that had this key gets the other's old one, so that none is left without."""
    keys = {name: key_for(settings, name) for name in DEFAULTS}
    keys |= {name: keys[action] for name in keys if keys[name] == key} | {action: key}
    settings.keys = {name: key for name, key in keys.items() if key != DEFAULTS[name]}
