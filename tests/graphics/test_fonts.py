"""Stroke fonts from files and from Hershey's faces, and the code pages."""

import struct
from random import Random

import pytest

from bgi_compat import (
    BOLD_FONT,
    DETECT,
    HORIZ_DIR,
    TRIPLEX_FONT,
    grapherrormsg,
    graphresult,
    grInvalidFont,
    grOk,
    initgraph,
    installuserfont,
    outtext,
    outtextxy,
    printf,
    setcodepage,
    settextstyle,
    textheight,
    textwidth,
)


def chr_file():
    """A font of our own: A is a level line 10 long on the baseline, and B an upright one."""
    move, draw, end = (lambda x, y: bytes([0x80 | x, y])), (lambda x, y: bytes([0x80 | x, 0x80 | y])), bytes(2)
    glyphs = [move(0, 0) + draw(10, 0) + move(12, 0) + end, move(0, 0) + draw(0, 20) + move(5, 0) + end]
    head = (b"PK\b\bBGI test\x1a" + struct.pack("<H", 128) + b"TEST").ljust(128, b"\0")
    header = struct.pack("<cHxBHxbxb5x", b"+", 2, ord("A"), 22, 20, -4)
    return head + header + struct.pack("<2H2B", 0, len(glyphs[0]), 12, 5) + b"".join(glyphs)


@pytest.mark.parametrize("name", ["TRIP.CHR", "trip.chr", "Trip.Chr"])
@pytest.mark.parametrize("through_variable", [False, True])
@pytest.mark.platform
def test_a_chr_file_is_found_in_any_case(name, through_variable, tmp_path, monkeypatch, vga):
    (tmp_path / name).write_bytes(chr_file())
    if through_variable:
        monkeypatch.setenv("BGI_PATH", str(tmp_path))
    initgraph(DETECT, 0, "c:\\tc" if through_variable else str(tmp_path))
    settextstyle(TRIPLEX_FONT, HORIZ_DIR, 4)
    outtextxy(100, 100, "AB")
    assert (graphresult(), textwidth("AB"), textheight("AB")) == (grOk, 17, 24)
    pixels = vga.pixels()
    assert pixels[124, 100:111].all() and pixels[104:125, 112].all() and (pixels != 0).sum() == 32


def test_installuserfont(tmp_path, vga):
    (tmp_path / "mine.chr").write_bytes(chr_file())
    initgraph(DETECT, 0, tmp_path)
    settextstyle(installuserfont("MINE.CHR"), HORIZ_DIR, 4)
    assert (graphresult(), textwidth("A")) == (grOk, 12)
    settextstyle(installuserfont("GONE.CHR"), HORIZ_DIR, 4)
    assert grapherrormsg(graphresult()) == "Font file not found (GONE.CHR)"


def test_a_damaged_file_is_an_invalid_font_or_draws(tmp_path, vga):
    chance, results = Random(1), set()
    for _ in range(400):
        data = bytearray(chr_file())
        for _ in range(chance.randint(1, 4)):
            data[chance.choice([chance.randrange(16), chance.randrange(128, len(data))])] = chance.randrange(256)
        (tmp_path / "TRIP.CHR").write_bytes(data[: chance.choice([None, None, chance.randrange(len(data))])])
        initgraph(DETECT, 0, tmp_path)
        settextstyle(TRIPLEX_FONT, chance.randrange(2), 4)
        results.add(graphresult())
        outtextxy(100, 100, "ABC")
    assert results == {grOk, grInvalidFont}


@pytest.mark.parametrize("font", range(TRIPLEX_FONT, BOLD_FONT + 1))
def test_a_stand_in_draws_within_its_measures(font, vga):
    text = "The quick brown fox 0123"
    settextstyle(font, HORIZ_DIR, 4)
    outtextxy(20, 100, text)
    ys, xs = vga.pixels().nonzero()
    assert graphresult() == grOk
    assert xs.min() >= 20 and 0.95 * textwidth(text) < xs.max() - 20 <= textwidth(text)
    assert ys.min() >= 100 and ys.max() <= 100 + 1.5 * textheight(text)


@pytest.mark.parametrize(("code_page", "letters"), [(866, "ПриветЯ"), (850, "ÃøÐþÊ")])
@pytest.mark.parametrize("write", [printf, outtext])
def test_code_pages_give_each_letter_a_glyph_of_its_own(code_page, letters, write, vga):
    setcodepage(code_page)
    write(letters + "?")
    cells = {vga.pixels()[:16, 8 * n : 8 * n + 8].tobytes() for n in range(len(letters) + 1)}
    assert len(cells - {bytes(128)}) == len(letters) + 1


def test_every_form_of_a_string_draws_the_same(vga):
    forms = ["\x01é?", "☺é中", b"\x01\x82?\0rest", bytearray(b"\x01\x82?"), [1, "é", 63, 0, "x"]]
    for row, form in enumerate(forms):
        outtextxy(0, 8 * row, form)
    rows = {vga.pixels()[8 * row : 8 * row + 8].tobytes() for row in range(len(forms))}
    assert len(rows) == 1 and any(rows.pop())


def test_a_file_that_is_cut_short_serves_as_far_as_it_goes(tmp_path, vga):
    (tmp_path / "TRIP.CHR").write_bytes(chr_file()[:-5])
    initgraph(DETECT, 0, tmp_path)
    settextstyle(TRIPLEX_FONT, HORIZ_DIR, 4)
    outtextxy(100, 100, "BA")
    assert (graphresult(), textwidth("AB")) == (grOk, 17)
    assert vga.pixels()[124, 105:116].all() and (vga.pixels() != 0).sum() == 11
