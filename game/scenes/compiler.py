"""Gets the engine ready without ever holding up the window.

Compiling holds Python's lock for seconds at a time, so it runs in a process of its own. That
fills the cache on disk, from which a thread of this process then loads the result.
"""

import gc
import multiprocessing
import threading
import time
from contextlib import suppress

from game.mods.error_log import explain
from game.mods.problems import BadInputError
from game.world.people import League

_USUAL_SECONDS = 30  # only shapes the progress bar


class Compiler:
    def __init__(self) -> None:
        self.ready = False
        self.compiling = False  # rather than only loading
        self.failure = ""
        self._done = multiprocessing.RawValue("d", 0.0)
        self._thread = threading.Thread(target=self._work, name="compiler")
        self._stopping = threading.Event()
        self._began = 0.0

    def start(self) -> None:
        if not self._began:
            self._began = time.monotonic()
            self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._began:
            self._thread.join()

    @property
    def progress(self) -> float:
        """numba says nothing during one function, so the bar also creeps on with time."""
        creep = 1 - 0.15 ** ((time.monotonic() - self._began) / _USUAL_SECONDS)
        return 1.0 if self.ready else 0.65 * float(self._done.value) + 0.35 * creep

    def _work(self) -> None:
        try:
            from game.match.warm import is_compiled, warm_up

            if not is_compiled():
                self._compile_apart()
            if not self._stopping.is_set():
                warm_up()
                # A full collection would walk all of numba's objects, and drop several frames.
                gc.collect()
                gc.freeze()
                self.ready = True
        except Exception as error:  # a thread has no caller to tell: the screen shows it
            self.failure = explain(error)

    def _compile_apart(self) -> None:
        """If the child fails, `warm_up` meets the same fault here, where it can be reported."""
        from game.match.warm import compile_apart
        from game.world.world import built_in_world

        self.compiling = True
        child = compile_apart(self._done)
        with suppress(BadInputError):  # the screen that reads the world will say so
            built_in_world().count(League)  # made meanwhile, on another core
        while child.is_alive():
            if self._stopping.wait(0.05):
                child.terminate()
                child.join()
