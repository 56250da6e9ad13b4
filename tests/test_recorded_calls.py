"""Replays what real Turbo C 2.0 did. The format is described in recordings/README.md."""

import base64
import hashlib
import json
import zipfile
import zlib

import pytest
from support import BORLAND_FONTS, RECORDINGS, ROOT, assert_same_picture, rgb, typing

import bgi_compat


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


def replay(case, checked=lambda name: True):
    results = {}
    with typing("") as screen:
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


def assert_matches_its_hashes(case):
    screen = replay(case)
    if frame := case["frame"]:
        assert (digest(screen.pixels()), digest(screen.rgb())) == (frame["pixels"], frame["rgb"])


@pytest.mark.parametrize("case", each(read_cases("more-calls.jsonl")))
def test_further_case(case):
    assert_matches_its_hashes(case)


@pytest.mark.parametrize("case", each(read_cases("pinned-calls.jsonl")))
def test_a_pinned_case_still_differs_and_is_in_the_docs(case):
    with pytest.raises(AssertionError):
        assert_matches_its_hashes(case)
    assert case["name"] in (ROOT / "docs/fidelity.md").read_text("utf-8")


def test_the_stand_in_fonts_measure_as_borlands_do():
    cases = [case for case in CASES if uses_fonts(case)]
    assert len(cases) >= 48
    for case in cases:
        replay(case, checked=lambda name: name != "initgraph")
