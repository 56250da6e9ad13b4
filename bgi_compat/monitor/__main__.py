"""The window's process."""

import os
import pickle
import queue
import sys
import threading

from .messages import Command


def _listen(commands: "queue.SimpleQueue[Command]") -> None:
    try:
        with open(0, "rb", closefd=False) as stream:
            while True:
                commands.put(pickle.load(stream))
    finally:
        os._exit(0)  # the program has ended, in whatever way


def main() -> None:
    """Answer the options with a failure or an empty text, then run the window."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Pyxel prints to standard output

    def reply(message: object) -> None:
        replies.write(pickle.dumps(message))
        replies.flush()

    commands: queue.SimpleQueue[Command] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(commands,), daemon=True).start()
    try:
        from .window import Window

        window = Window(commands, reply)
    except BaseException as error:  # Pyxel's panics are not Exceptions
        reply(" ".join(str(error).split()) or type(error).__name__)
        sys.exit(1)
    reply("")
    window.run()


if __name__ == "__main__":
    main()
