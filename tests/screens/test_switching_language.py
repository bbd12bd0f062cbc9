"""The language changes in mid-match, and all that was said is said again."""

import re

from game.commentary.announcer import Announcer
from game.mods import language
from game.mods.load import load_config


def test_the_language_is_changed_in_the_settings_during_a_match(game, tip_off, settings):
    match = tip_off((None, None))
    game.press("n", "space")
    reached = match.viewing.moment.reached
    english = match.announcer.lines(reached)
    game.press("escape")
    game.click("settings", "language")
    game.type("Deu")
    game.press("return")
    assert settings.language == "de" and game.reads("Einstellungen")
    game.press("escape")
    assert game.scene is match
    german = match.announcer.lines(reached)
    assert [line.index for line in german] == [line.index for line in english]
    assert not {line.headline for line in german} & {line.headline for line in english}
    assert game.reads(german[-1].headline[:12])


def test_the_announcer_fills_in_every_language_and_keeps_a_mods_lines(game, tip_off, make_mod):
    match = tip_off((None, None))
    game.press("n")
    script = match.viewing.script
    own = "mine: {at: period_start, weight: 1000000, say: ['The {team}, {period_th} period']}"
    config = load_config([make_mod({"commentary/lines/mine.yaml": own})])
    announcer = Announcer(script, config)
    for code in language.LANGUAGES:
        language.use(code)
        first, *others = announcer.lines(len(script.events))
        assert first.headline == f"The {script.sheet.teams[0].nickname}, first period"
        assert others and not any(re.search("[{}]", n.headline + n.detail) for n in others)
