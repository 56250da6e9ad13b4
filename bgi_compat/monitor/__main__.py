"""The window's process."""

from .._shadows import Shadows

Shadows()  # an editor may have put the program's folder in PYTHONPATH

import os
import pickle
import queue
import sys
import threading
from typing import BinaryIO

from .messages import Command, Opened


def _listen(stream: BinaryIO, commands: "queue.SimpleQueue[Command]") -> None:
    try:
        while True:
            commands.put(pickle.load(stream))
    finally:
        os._exit(0)  # the program has ended, in whatever way


def main() -> None:
    """Read the options, answer whether the window opened, and run it."""
    # Pyxel prints to standard output. And on Windows a library that is being loaded may look at standard input,
    # which hangs while another thread reads it.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)

    def reply(message: object) -> None:
        replies.write(pickle.dumps(message))
        replies.flush()

    commands: queue.SimpleQueue[Command] = queue.SimpleQueue()
    try:
        from .window import Window

        window = Window(pickle.load(requests), commands, reply)
    except BaseException as error:  # Pyxel's panics are not Exceptions
        reply(Opened(failure=" ".join(str(error).split()) or type(error).__name__))
        sys.exit(1)
    threading.Thread(target=_listen, args=(requests, commands), daemon=True).start()
    reply(Opened(room=window.room))
    window.run()


if __name__ == "__main__":
    main()
