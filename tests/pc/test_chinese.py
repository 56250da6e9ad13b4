"""Code page 936, against GB2312's layout. There is no recording of it."""

from itertools import product

import numpy as np
import pytest
from support import typing

import bgi_compat as bgi
from bgi_compat.include import stdio
from bgi_compat.pc import chinese, machine
from bgi_compat.pc.drive import Drive


def hzk16(text):
    """Set a text as programs do that read HZK16 themselves."""
    font, codes = chinese.stand_in_file("C:\\UCDOS\\hzk16"), text.encode("gb2312")
    starts = [(94 * (row - 0xA1) + cell - 0xA1) * 32 for row, cell in zip(codes[::2], codes[1::2], strict=True)]
    return np.hstack([np.unpackbits(np.frombuffer(font, np.uint8, 32, start)).reshape(16, 16) for start in starts]) > 0


@pytest.fixture
def screen():
    with typing("") as screen:
        bgi.setcodepage(936)
        yield screen


def test_the_font_file_has_the_glyphs_in_their_places():
    one, ten = hzk16("一"), hzk16("十")
    assert one.sum(axis=1).max() >= 13 and one.sum(axis=0).max() <= 4
    assert ten.sum(axis=1).max() >= 13 and ten.sum(axis=0).max() >= 13
    assert hzk16("齄").any()  # the last
    assert len(chinese.stand_in_file("ASC16")) == 4096
    assert chinese.stand_in_file("HZK240") is None


def glyph(path, size, character, first_zone=1):
    row, cell = character.encode("gb2312")
    start = (94 * (row - 0xA0 - first_zone) + cell - 0xA1) * size * size // 8
    return np.unpackbits(np.frombuffer(chinese.stand_in_file(path), np.uint8, size * size // 8, start)).reshape(
        size, -1
    )


@pytest.mark.parametrize(
    ("path", "size"), [("HZK\\HZ16", 16), ("hzk24", 24), ("HZK\\Hzk24k", 24), ("HZK32S", 32), ("Hzk48k", 48)]
)
def test_larger_fonts_and_their_faces_are_laid_out_as_hzk16(path, size):
    one = glyph(path, size, "一")
    assert one.sum(axis=1).max() >= size * 0.8 and one.sum(axis=0).max() <= size / 4
    assert glyph(path, size, "齄").any() and not glyph(path, size, "\u3000").any()


def test_the_printer_fonts_of_ucdos_go_by_columns():
    assert (glyph("HZK24", 24, "啊") == glyph("C:\\UCDOS\\HZK24S", 24, "啊", first_zone=16).T).all()
    assert (glyph("HZK24", 24, "？") == glyph("HZK24T", 24, "？").T).all()


def test_a_stand_in_needs_no_code_page_and_yields_to_the_real_file(tmp_path, vga, capsys):
    machine.current.drive = Drive(tmp_path)
    assert stdio.fgetc(stdio.fopen("c:\\code\\hzk16", "rb")) == 0
    (tmp_path / "HZK16").write_bytes(b"A")
    assert stdio.fgetc(stdio.fopen("c:\\code\\hzk16", "rb")) == ord("A")
    assert not capsys.readouterr().err


def bytewise(text):
    for code in text.encode("gb2312"):
        bgi.putchar(code)


@pytest.mark.parametrize(
    ("graphics", "write"),
    [(False, bgi.cprintf), (True, bgi.outtext), *product([False, True], [bgi.printf, bytewise])],
)
def test_every_way_of_writing_shows_the_glyphs(graphics, write, screen, capsys):
    if graphics:
        bgi.initgraph()
    write("迷宫A游戏！")
    shown = screen.pixels()[:16] != 0
    assert (shown[:, :32] == hzk16("迷宫")).all() and (shown[:, 40:88] == hzk16("游戏！")).all()
    assert shown[:, 32:40].any() and not shown[:, 88:].any()
    assert not capsys.readouterr().err


def test_a_line_wraps_between_characters(screen):
    bgi.printf("a" + "中" * 40 + "\n")
    bgi.window(1, 5, 3, 9)
    bgi.cputs("迷宫")
    assert screen.text()[:6] == ["a" + "中" * 39, "中", "", "", "迷", "宫"]


def test_a_frame_stays_a_frame(screen):
    bgi.cputs("┌──────┬──┐".encode("cp437") + " 哪里".encode("gb2312"))
    assert screen.text()[0] == "┌──────┬──┐ 哪里"


def test_a_character_outside_gb2312_is_an_empty_box(screen):
    bgi.printf("國中")
    assert screen.text()[0] == "國中"
    assert screen.pixels()[1, 1:15].all() and ((screen.pixels()[:16, 16:32] != 0) == hzk16("中")).all()


def test_gbks_frames_and_blocks_are_two_cells_wide(screen):
    bgi.printf("█═║")
    assert screen.text()[0] == "█═║"
    assert screen.pixels()[:16, :16].all() and screen.pixels()[:16, 16:32].all(axis=1).sum() == 2


def test_size_direction_justification_and_clipping_apply(screen):
    bgi.initgraph()
    bgi.settextstyle(bgi.DEFAULT_FONT, bgi.VERT_DIR, 2)
    assert (bgi.textwidth("迷宫"), bgi.textheight("迷宫"), bgi.textheight("maze")) == (64, 32, 16)
    bgi.settextjustify(bgi.RIGHT_TEXT, bgi.TOP_TEXT)
    bgi.setviewport(100, 100, 300, 139, 1)
    bgi.outtextxy(32, 0, "迷宫")
    wanted = np.rot90(hzk16("迷宫")).repeat(2, 0).repeat(2, 1)[:40]
    assert ((screen.pixels()[100:140, 100:132] != 0) == wanted).all() and (screen.pixels() != 0).sum() == wanted.sum()


def test_chinese_can_be_typed_and_rubbed_out():
    with typing("张三丰\b\r") as screen:
        bgi.setcodepage(936)
        assert bgi.gets() == screen.text()[0] == "张三"


@pytest.mark.parametrize("text", ["迷宫游戏", "迷宫游戏".encode("gbk"), "迷宫".encode()])
@pytest.mark.parametrize("write", [bgi.printf, bgi.cputs, bgi.outtext])
def test_without_the_code_page_there_is_one_hint(text, write, vga, capsys):
    write(text)
    write(text)
    assert capsys.readouterr().err.count("--codepage 936") == 1


def test_frames_and_accents_get_no_hint(vga, capsys):
    bgi.printf("╔══╦══╗ ░▒▓█ │é│á│ ½°")
    assert not capsys.readouterr().err
