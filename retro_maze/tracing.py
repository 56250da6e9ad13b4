"""Observes a recursive function at work, without changing it."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from types import FrameType
from typing import Any

__all__: list[str] = []

Observer = Callable[[Mapping[str, Any]], None]  # is given the call's variables


@contextmanager
def observing(function: Callable[..., object], on_call: Observer, on_return: Observer) -> Iterator[None]:
    """Report each call of a function in this block, and each return from it."""
    observers = {"call": on_call, "return": on_return}

    def profile(frame: FrameType, event: str, argument: object) -> None:
        if frame.f_code is function.__code__ and event in observers:
            observers[event](frame.f_locals)

    previous = sys.getprofile()
    sys.setprofile(profile)
    try:
        yield
    finally:
        sys.setprofile(previous)
