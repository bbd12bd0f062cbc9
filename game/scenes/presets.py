"""The user's own presets, kept in presets.yaml in the shape of those in tactics.yaml."""

from collections.abc import Mapping

from game.match.orders import Orders
from game.mods.config import Config
from game.mods.language import _
from game.mods.schema.tactics import GROUPS, Preset, Tactics
from game.scenes.remembered import Stored, read, store
from game.world.people import POSITIONS, Player

TEAM_ORDERS = ("pace", "defence", "boards", "fouls", "set", "attention")


class Presets(Stored):
    version: int = 1
    presets: dict[str, Preset] = {}


def _fits(preset: Preset, tactics: Tactics) -> bool:
    used = [*preset.orders.items()]
    used += [("role", name) for name in preset.roles]
    used += [("intensity", name) for name in preset.intensities]
    return all(group in GROUPS and name in tactics.group(group) for group, name in used)


def with_own_presets(config: Config) -> Config:
    """One that needs an order from a mod that is now off waits in the file until it is back."""
    own = read(Presets).presets
    usable = {name: preset for name, preset in own.items() if _fits(preset, config.tactics)}
    tactics = config.tactics.model_copy(update={"presets": config.tactics.presets | usable})
    return config.model_copy(update={"tactics": tactics}) if usable else config


def save_preset(label: str, orders: Orders, players: Mapping[int, Player]) -> str:
    """Returns its name, which can't be mistaken for a shipped preset's or a coaching ability."""
    five = sorted(
        (e for e in orders.five if e.player in players),
        key=lambda e: (POSITIONS.index(players[e.player].position), players[e.player].height),
    )
    name = "my_" + "".join(letter if letter.isalnum() else "_" for letter in label.lower())
    saved = read(Presets)
    saved.presets[name] = Preset(
        label=label,
        orders={group: getattr(orders, group) for group in TEAM_ORDERS},
        roles=[each.role for each in five],
        intensities=[each.intensity for each in five],
        leaders=sum(each.leader for each in five),
    )
    store(saved, _("Your presets. Roles and intensities run from the smallest player up."))
    return name
