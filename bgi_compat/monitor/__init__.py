"""Internal: the window. It runs as a child process, which alone imports Pyxel.

Inside the program's own process Pyxel would exit without running `finally`, could not reopen its
window, would change the working directory, and would freeze during `time.sleep` or a breakpoint.
"""

__all__: list[str] = []
