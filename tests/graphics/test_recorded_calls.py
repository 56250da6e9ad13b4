"""Replays what the real compilers did. The format is described in recordings/README.md."""

import base64
import hashlib
import json
import zipfile
import zlib
from collections import Counter

import numpy as np
import pytest
from PIL import Image
from support import BORLAND_FONTS, RECORDINGS, ROOT, assert_same_picture, rgb, typing

import bgi_compat
from bgi_compat.pc import machine


def read_cases(name):
    return [json.loads(line) for line in (RECORDINGS / name).read_text("utf-8").splitlines()]


CASES = read_cases("calls.jsonl")
needs_fonts = pytest.mark.skipif(not BORLAND_FONTS, reason="needs Borland's .CHR files in the folder BGI_PATH")


def uses_fonts(case):
    return "$FONTS" in case["calls"][0][1]


def digest(array):
    return hashlib.sha256(array.tobytes()).hexdigest()[:16]


def as_recorded(value):
    if isinstance(value, bgi_compat.palettetype):
        return [value.size, *value.colors[: value.size]]
    return list(value) if isinstance(value, tuple) else value


def replay(case, checked=lambda name: True, compiler="2.0"):
    results = {}
    with typing("") as screen:
        machine.current.compiler, machine.current.runs_c = compiler, compiler == "3.0"
        for name, arguments, *answer in case["calls"]:
            arguments = [BORLAND_FONTS if checked(name) and each == "$FONTS" else each for each in arguments]
            if name == "putimage":
                arguments.insert(2, results["getimage"])
            if name == "puttext":
                arguments.append(results["gettext"])
            results[name] = getattr(bgi_compat, name)(*arguments)
            if answer and checked(name):
                [wanted] = answer
                if isinstance(wanted, dict):
                    wanted = zlib.decompress(base64.b64decode(wanted["zlib_base64"]))
                assert as_recorded(results[name]) == wanted, f"{name}{arguments}"
    return screen


def each(cases):
    return [pytest.param(case, id=case["name"], marks=[needs_fonts] * uses_fonts(case)) for case in cases]


@pytest.fixture(scope="module")
def frames():
    with zipfile.ZipFile(RECORDINGS / "calls.zip") as archive:
        yield archive


@pytest.mark.parametrize("case", each(CASES))
def test_recorded_case(case, frames):
    screen = replay(case)
    if case["frame"]:
        if digest(screen.rgb()) != case["frame"]["rgb"]:
            assert_same_picture(case["name"], rgb(frames.open(case["name"] + ".png")), screen.rgb())
        assert digest(screen.pixels()) == case["frame"]["pixels"]


def assert_matches_its_hashes(case, compiler="2.0"):
    screen = replay(case, compiler=compiler)
    if frame := case["frame"]:
        assert (digest(screen.pixels()), digest(screen.rgb())) == (frame["pixels"], frame["rgb"])


@pytest.mark.parametrize("case", each(read_cases("more-calls.jsonl")))
def test_further_case(case):
    assert_matches_its_hashes(case)


@pytest.mark.parametrize("case", each(read_cases("calls-3.0.jsonl")))
def test_case_of_turbo_cpp(case):
    assert_matches_its_hashes(case, "3.0")


# name: the box around the pixels that differ, and how many there are of each (Turbo C's colour, ours)
PINNED = {
    "one-column-viewport": ((311, 169, 331, 367), {(15, 0): 3319}),
    "image-operator-5": ((200, 205, 247, 245), {(15, 0): 66, (15, 12): 46}),
    "overflowed-pie": ((145, 343, 145, 344), {(15, 0): 1, (0, 15): 1}),
    "flood-out-of-memory": ((0, 16, 639, 479), {(0, 2): 286949}),
}


@pytest.mark.parametrize("case", each(read_cases("pinned-calls.jsonl")))
def test_a_pinned_case_differs_in_just_this(case):
    with (
        zipfile.ZipFile(RECORDINGS / "pinned-calls.zip") as frames,
        Image.open(frames.open(case["name"] + ".png")) as image,
    ):
        turbo_c = np.array(image)
    assert digest(turbo_c) == case["frame"]["pixels"]
    # A flood never runs out of memory here, so that answer alone is another.
    calls = [[*call[:2], 0] if call == ["graphresult", [], bgi_compat.grNoFloodMem] else call for call in case["calls"]]
    ours = replay({"calls": calls}).pixels()
    ys, xs = (turbo_c != ours).nonzero()
    colors = Counter(zip(turbo_c[ys, xs].tolist(), ours[ys, xs].tolist(), strict=True))
    assert ((xs.min(), ys.min(), xs.max(), ys.max()), colors) == PINNED[case["name"]]
    assert case["name"] in (ROOT / "docs/fidelity.md").read_text("utf-8")


def test_the_stand_in_fonts_measure_as_borlands_do():
    cases = [case for case in CASES if uses_fonts(case)]
    assert len(cases) >= 48
    for case in cases:
        replay(case, checked=lambda name: name != "initgraph")
