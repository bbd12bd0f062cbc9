"""Pictures to an MP4 or GIF file, through the ffmpeg that comes with imageio-ffmpeg."""

import subprocess
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pygame import Surface

from game.mods.files import draft_of
from game.mods.language import _
from game.mods.problems import BadInputError, Problem
from game.render.sound import Soundtrack

_POLL_SECONDS = 0.004

# Players want even sides, and take high-definition video to be in BT.709 colours.
_H264 = (
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p"
    " -colorspace bt709 -c:v libx264 -preset superfast -crf 20 picture.mkv"
)
_WITH_SOUND = "-i picture.mkv -i sound.wav -c:v copy -c:a aac -movflags +faststart -f mp4 done"
# A GIF's palette needs every frame first. They wait on disk, where one pass would hold them all.
_LOSSLESS = "-c:v libx264rgb -qp 0 -preset ultrafast picture.mkv"
_GIF = (
    "-i picture.mkv -vf palettegen -update 1 palette.png",
    "-i picture.mkv -i palette.png -lavfi paletteuse=dither=none:diff_mode=rectangle -f gif done",
)


def write_video(
    path: Path, pictures: Iterable[Surface], size: tuple[int, int], rate: int, sound: Soundtrack
) -> Iterator[None]:
    """Does a few milliseconds' work at each step. `path` appears only once it is whole.

    The pictures are plain 32-bit surfaces. `sound` is read after the last of them.
    """
    gif = path.suffix.lower() == ".gif"
    source = f"-f rawvideo -pix_fmt bgr0 -s {size[0]}x{size[1]} -r {rate} -i -"
    with draft_of(path) as draft:
        folder = draft.parent / "work"
        folder.mkdir()
        with _ffmpeg(f"{source} {_LOSSLESS if gif else _H264}", folder, path) as encoder:
            assert encoder.stdin
            for picture in pictures:
                encoder.stdin.write(picture.get_buffer().raw)
                yield
            yield from _finish(encoder)
        if not gif:
            sound.write(folder / "sound.wav")
        for command in _GIF if gif else (_WITH_SOUND,):
            with _ffmpeg(command, folder, path) as encoder:
                yield from _finish(encoder)
        (folder / "done").replace(draft)


@contextmanager
def _ffmpeg(options: str, folder: Path, result: Path) -> Iterator["subprocess.Popen[bytes]"]:
    """It sees only our own file names, so no name of the user's is ever taken for an option."""
    from imageio_ffmpeg import get_ffmpeg_exe

    command = [get_ffmpeg_exe(), "-loglevel", "error", *options.split()]
    with (folder / "log").open("w+", encoding="utf-8", errors="replace") as log:
        process = subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stderr=log)
        try:
            with suppress(BrokenPipeError):  # it has failed, and its log says why
                yield process
        finally:
            process.kill()
            process.communicate()
        if process.returncode:
            log.seek(0)
            cause = _("The video could not be made: {reason}").format(reason=log.readline().strip())
            raise BadInputError(Problem(cause, str(result)))


def _finish(process: "subprocess.Popen[bytes]") -> Iterator[None]:
    assert process.stdin
    process.stdin.close()
    process.stdin = None
    while process.returncode is None:
        with suppress(subprocess.TimeoutExpired):
            process.wait(_POLL_SECONDS)
        yield
