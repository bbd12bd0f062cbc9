"""Runs the commands of README.md and docs/ as they are written.

    python -m tools.manual [PAGE...] [--benchmarks]

Each page gets a copy of the checkout and an empty home. A command is a line of a code block, or a
piece of code in the text that is whole and does more than name a command. A window is closed as
soon as it is ready. The benchmarks take hours, and only run when asked for.
"""

import argparse
import os
import random
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.inputs import season_table
from game.mods.paths import user_cache

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PIECES = re.compile(r"^```(\w*)\n(.*?)^```|`([^`\n]+)`", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"(\w+=\w+ )*(sideline|python)( |$)")
PLACEHOLDER = re.compile(r" \[?[A-Z]+\b(?!=)|\.\.\.")
WINDOWS = ("play", "replay")


def mentions(page):
    """Each command that a page writes, whole or not, and whether it stands in a code block."""
    for language, block, inline in PIECES.findall(page.read_text("utf-8")):
        lines = [inline] if inline else block.splitlines() if language in ("", "sh") else []
        for line in lines:
            for part in line.split(" #")[0].split("&&"):
                if COMMAND.match(part := part.strip()):
                    yield part, not inline


def _is_whole(command):
    words = command.split()
    only_named = words[0] == "sideline" and all(
        word.startswith("-") or place < (3 if words[1:2] == ["mod"] else 2)
        for place, word in enumerate(words)
    )
    return not (only_named or PLACEHOLDER.search(command))


def commands(page, benchmarks):
    for command, in_block in mentions(page):
        wanted = benchmarks or not re.search("benchmarks|pytest", command)
        if wanted and "tools.manual" not in command and (in_block or _is_whole(command)):
            yield command


def _supply_files(page, command, folder):
    """What the page has told its reader to write or to bring."""
    text = page.read_text("utf-8")
    for name, table in re.findall(r"`([\w/-]+\.yaml)`[^`]*?\n```yaml\n(.*?)```", text, re.DOTALL):
        if "/" in name and (folder / name).parent.is_dir() and not (ROOT / name).exists():
            (folder / name).write_text(table, "utf-8")
    for name in re.findall(r"(?:--fit|import) (\S+\.(?:yaml|csv))", command):
        if name.endswith(".csv") and not (folder / name).exists():
            season_table(folder / name, random.Random(1), teams=6)
        elif not (folder / name).exists():
            (folder / name).write_text(re.findall(r"```yaml\n(.*?)```", text, re.S)[0], "utf-8")


def _run(command, folder):
    words, variables = shlex.split(command), {}
    while "=" in words[0]:
        name, value = words.pop(0).split("=")
        variables[name] = value
    program, *arguments = words
    variables |= {"SIDELINE_HOME": str(folder / ".home"), "SIDELINE_CACHE": str(user_cache())}
    if program == "sideline":
        opens = not arguments or arguments[0] in WINDOWS or arguments[0].startswith("--lang")
        arguments = ["-m", "benchmarks.launch" if opens else "game", *arguments]
        variables |= {"PYTHONPATH": str(ROOT), "PYTHONSAFEPATH": "1"}  # whose engine is compiled
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env=os.environ | variables,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )


def check(page, benchmarks):
    """Returns how many commands failed."""
    failed = 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "sideline"
        shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        for command in commands(page, benchmarks):
            _supply_files(page, command, folder)
            began, done = time.monotonic(), _run(command, folder)
            verdict = "FAILED" if done.returncode else "ok"
            print(f"{verdict:6} {time.monotonic() - began:5.1f} s  {page.name}: {command}")
            if done.returncode:
                failed += 1
                print(done.stderr[-2000:])
    return failed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", type=Path, default=PAGES)
    parser.add_argument("--benchmarks", action="store_true", help="and the tests")
    options = parser.parse_args()
    return sum(check(page, options.benchmarks) for page in options.pages) > 0


if __name__ == "__main__":
    sys.exit(main())
