"""The manual names only what exists. `python -m tools.manual` runs its commands in full."""

import re
from importlib.util import find_spec

import pytest

from game.cli.main import application
from tools.manual import PAGES, ROOT, mentions

pages = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pages
def test_every_command_and_option_exists(page):
    root = application()
    for line, _in_block in mentions(page):
        if module := re.search(r"python -m (\S+)", line):
            assert find_spec(module[1]), line
        elif script := re.match(r"python (\S+\.py)", line):
            assert (ROOT / script[1]).exists(), line
        elif line.startswith("sideline"):
            command, words = root, line.split()[1:]
            while hasattr(command, "commands") and words and not words[0].startswith("-"):
                command = command.commands[words.pop(0)]
            known = {name for option in command.params for name in option.opts} | {"--help"}
            assert set(re.findall(r"--[a-z-]+", line)) <= known, line


@pages
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings}
