import wave
from dataclasses import replace

import numpy as np
import pygame
import pytest
from imageio_ffmpeg import read_frames

from game.render import sound, synth
from game.render.camera import CameraMode
from game.render.clip import clip_steps
from game.render.court.mood import Mood
from game.render.sound import Soundtrack, Speaker

QUICK = "--seed", 1, "--home-coach", "balanced", "--away-coach", "balanced", "--size", "641x361"


def watch(path):
    reader = read_frames(str(path))
    return next(reader), list(reader)


def test_a_picture_is_the_same_every_time(sideline, tmp_path):
    paths = tmp_path / "new folder" / "één.PNG", tmp_path / "two.png"
    for path in paths:
        assert sideline("record", *QUICK, "--clock", "11:45", "--out", path).status == 0
    assert pygame.image.load(paths[0]).size == (641, 361)
    assert paths[0].read_bytes() == paths[1].read_bytes()


@pytest.mark.parametrize("name", ["-play: 100%.mp4", "play.gif"])
def test_a_video_runs_as_long_as_asked_and_moves(sideline, tmp_path, name):
    assert sideline("record", *QUICK, "--seconds", 0.4, "--out", tmp_path / name).status == 0
    facts, pictures = watch(tmp_path / name)
    assert len(set(pictures)) == 10
    assert ("audio_codec" in facts) == name.endswith("mp4")
    assert [path.name for path in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--out", "a.avi"), ".png, .gif or .mp4"),
        (("--size", "big"), "like 1920x1080"),
        (("--size", "99999x10"), "640x360 to 7680x4320"),
        (("--clock", "4:75"), "like 4:05"),
        (("--clock", "12:01"), "starts at 12:00"),
        (("--period", 30), "over by then"),
        (("--seconds", "nan"), "--seconds"),
        (("--out", "old.png/a.mp4"), "could not be written"),
    ],
)
def test_bad_options_are_explained_and_nothing_is_lost(
    sideline, tmp_path, monkeypatch, options, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.png").write_text("kept")
    run = sideline("record", *QUICK, "--out", "old.png", *options)
    assert (run.status, cause in run.err) == (2, True)
    assert (tmp_path / "old.png").read_text() == "kept"


def test_a_clip_appears_whole_or_not_at_all(played, config, frames, tmp_path):
    steps = clip_steps(tmp_path / "a.mp4", played, config, frames[-6:], CameraMode.BROADCAST)
    next(steps)
    steps.close()
    assert list(tmp_path.iterdir()) == []
    list(clip_steps(tmp_path / "a.mp4", played, config, frames[-6:], CameraMode.BROADCAST))
    assert len(watch(tmp_path / "a.mp4")[1]) >= 6


def test_the_soundtrack_follows_the_cues_and_the_crowd(played, frames, tmp_path):
    track, mood, quiet = Soundtrack(), Mood(played.sheet), replace(frames[0], cues=())
    for count in range(200):
        mood.joy[0] = float(count >= 175)
        track.hear(replace(quiet, cues=("buzzer",)) if count == 140 else quiet, mood)
    track.write(tmp_path / "a.wav")
    with wave.open(str(tmp_path / "a.wav")) as file:
        left = np.frombuffer(file.readframes(file.getnframes()), np.int16)[::2]
    loudness = left.reshape(-1, synth.RATE // 25).std(axis=1)
    murmur = loudness[50:139].mean()
    assert murmur > 100
    assert loudness[139] < 2 * murmur < loudness[141:165].min()
    assert loudness[190:199].mean() > 3 * murmur


def test_mute_silences_the_speakers(played, frames):
    speaker, mood, whistle = Speaker(), Mood(played.sheet), replace(frames[0], cues=("whistle",))
    pygame.mixer.stop()
    speaker.volume = 0
    speaker.hear(whistle, mood)
    assert not pygame.mixer.get_busy()
    speaker.volume = 0.5
    speaker.hear(whistle, mood)
    assert pygame.mixer.get_busy()
    pygame.mixer.stop()


def test_no_sound_device_means_silence(played, frames, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none of those")
    sound._open_device.cache_clear()
    Speaker().hear(replace(frames[0], cues=("whistle",)), Mood(played.sheet))
    assert pygame.mixer.get_init() is None
    sound._open_device.cache_clear()
