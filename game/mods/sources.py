"""The YAML files of a mod, from a folder or a zip. A zip is read in memory, never unpacked."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath

from game.mods import limits
from game.mods.files import read_bytes
from game.mods.language import _
from game.mods.problems import BadInputError, Problem

SUFFIXES = (".yaml", ".yml")

Listing = dict[PurePosixPath, Callable[[], bytes]]


def yaml_files(mod: Path) -> dict[PurePosixPath, bytes]:
    """By their path inside the mod."""
    if mod.is_dir():
        return _read(mod, list_folder(mod))
    if mod.is_file() and mod.suffix.lower() == ".zip":
        return _read_zip(mod)
    if mod.exists():
        raise _refusal(mod, _("A mod is a folder or a zip. Give the folder that holds this file."))
    raise _refusal(mod, _("There is no such folder or zip."))


def is_hidden(name: str) -> bool:
    """What editors and archivers leave behind."""
    return name.startswith((".", "~", "#")) or name == "__MACOSX"


def _refusal(place: Path, cause: str) -> BadInputError:
    return BadInputError(Problem(cause, str(place)))


def _limit_entries(mod: Path, count: int) -> None:
    if count > limits.MOD_ENTRIES:
        cause = _("Too many files and folders for a mod: the limit is {limit:,}.")
        raise _refusal(mod, cause.format(limit=limits.MOD_ENTRIES))


def list_folder(mod: Path) -> Listing:
    listing: Listing = {}
    count = 0
    for parent, folders, names in os.walk(mod, onerror=_unreadable):
        folders[:] = [name for name in folders if not is_hidden(name)]
        count += len(folders) + len(names)
        _limit_entries(mod, count)
        for path in (Path(parent, name) for name in names):
            if path.is_file():  # a pipe would never end
                listing[PurePosixPath(*path.relative_to(mod).parts)] = partial(read_bytes, path)
    return listing


def _unreadable(error: OSError) -> None:
    raise BadInputError(Problem.from_os_error(error))


def _read_zip(mod: Path) -> dict[PurePosixPath, bytes]:
    import zipfile

    def unpack(member: zipfile.ZipInfo) -> bytes:
        # zipfile bounds the output of these two methods only.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise NotImplementedError(_("unusual compression"))
        with archive.open(member) as file:
            return file.read(limits.FILE_BYTES + 1)

    if mod.stat().st_size > limits.ZIP_BYTES:
        cause = _("The zip is too large: the limit is {limit:,} bytes.")
        raise _refusal(mod, cause.format(limit=limits.ZIP_BYTES))
    try:
        with zipfile.ZipFile(mod) as archive:
            _limit_entries(mod, len(archive.infolist()))
            named = {_inside(mod, member.filename): member for member in archive.infolist()}
            return _read(mod, {n: partial(unpack, m) for n, m in named.items() if not m.is_dir()})
    except BadInputError:
        raise
    except Exception as error:  # a damaged zip fails in zipfile, zlib, struct or a codec
        cause = _("The zip can't be read ({reason}). Pack it again, with no password.")
        raise _refusal(mod, cause.format(reason=str(error)[:100])) from None


def _inside(mod: Path, name: str) -> PurePosixPath:
    path = PureWindowsPath(name)  # which knows both kinds of slash, and drives
    if path.anchor or ".." in path.parts:
        raise _refusal(mod, _("The path '{name}' leaves the mod's folder.").format(name=name[:100]))
    return PurePosixPath(*path.parts)


def _read(mod: Path, listing: Listing) -> dict[PurePosixPath, bytes]:
    files: dict[PurePosixPath, bytes] = {}
    for path in sorted(path for path in listing if not any(map(is_hidden, path.parts))):
        suffixes = [suffix.lower() for suffix in path.suffixes]
        if suffixes[-1:] == [".txt"] and suffixes[-2:-1] and suffixes[-2] in SUFFIXES:
            raise _refusal(mod / path, _("The editor added .txt to this name. Take it off."))
        if path.suffix.lower() not in SUFFIXES:
            continue
        if len(path.parts) > limits.DEPTH:
            raise _refusal(mod / path, limits.too_deep())
        files[path] = listing[path]()
        if sum(map(len, files.values())) > limits.MOD_BYTES:
            cause = _("The mod's YAML files are too large: the limit is {limit:,} bytes in all.")
            raise _refusal(mod, cause.format(limit=limits.MOD_BYTES))
    return files
