"""Starting a mod, and copying a shipped table into one."""

from pathlib import Path, PurePosixPath

from game.mods.editor import schema_line, write_schemas
from game.mods.files import write_atomically, write_file
from game.mods.language import _
from game.mods.layers import MANIFEST, Manifest, shipped_files, table_of
from game.mods.parse import to_text
from game.mods.paths import shipped
from game.mods.problems import BadInputError, Problem, suggest
from game.mods.sources import SUFFIXES, is_hidden


def start_mod(folder: Path, commented: bool = True) -> None:
    """The starter's files hold only comments, so a new mod changes nothing yet."""
    if folder.exists() and (
        folder.is_file() or any(not is_hidden(p.name) for p in folder.iterdir())
    ):
        raise BadInputError(Problem(_("This is there already. Name a new folder."), str(folder)))
    comment = "What the Mods screen shows of this mod."
    write_file(folder / f"{MANIFEST}.yaml", Manifest(name=folder.absolute().name), comment)
    write_schemas(folder)
    for path in sorted((shipped("assets") / "starter").glob("*.yaml")) if commented else ():
        _write_table(folder, PurePosixPath(path.name), path)


def copy_table(name: str, mod: Path) -> Path:
    """`name` is such as `states` or `rules/nba.yaml`. Never overwrites what a modder wrote."""
    files = {"/".join(table_of(file)): file for file in shipped_files()}
    name = name.replace("\\", "/").removesuffix(".yaml")
    if name not in files:
        cause = _("The game has no table called '{name}'.").format(name=name)
        raise BadInputError(f"{cause} {suggest(name, files)}")
    if not mod.exists():
        start_mod(mod, commented=False)
    file = files[name]
    for there in ((mod / file).with_suffix(suffix) for suffix in SUFFIXES):
        if there.exists() and not _is_starter(there, file):
            cause = _("The mod has this table already. Move it away to get a fresh copy.")
            raise BadInputError(Problem(cause, str(there)))
    write_schemas(mod)
    _write_table(mod, file, shipped_files()[file])
    return mod / file


def _headed(file: PurePosixPath, source: Path) -> bytes:
    return (schema_line(file) + to_text(source.read_bytes())).encode()


def _write_table(mod: Path, file: PurePosixPath, source: Path) -> None:
    write_atomically(mod / file, _headed(file, source))


def _is_starter(path: Path, file: PurePosixPath) -> bool:
    source = shipped("assets") / "starter" / file
    return source.exists() and path.read_bytes() == _headed(file, source)
