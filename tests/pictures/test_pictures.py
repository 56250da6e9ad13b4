"""`--compare` for any program: 256 colours, and stand-in fonts."""

import numpy as np
import pytest
from PIL import Image
from support import python

import bgi_compat as bgi
from bgi_compat import pictures


def many_colors(width, height):
    """A screen of 240 colours that the card can show."""
    levels = np.random.default_rng(1).integers(0, 64, (240, 3), np.uint8)
    numbers = np.add.outer(np.arange(height) // 10 * 16, np.arange(width) // 10) % 240
    return (levels << 2 | levels >> 4)[numbers]


@pytest.mark.parametrize("scale", [1, 2])
def test_a_slightly_wrong_palette_is_a_difference_in_256_colors(scale):
    port = many_colors(320, 200)
    capture = port.repeat(scale, 0).repeat(scale, 1)
    assert pictures.compare(capture, port).summary() == "0 of 64000 pixels differ"
    assert pictures.compare(capture ^ 4, port).summary().startswith("64000 of 64000 pixels differ")


@pytest.mark.parametrize(("size", "stride"), [((320, 200), 1), ((640, 480), 1), ((1024, 768), 2)])
def test_the_viewer_shows_every_color_of_any_mode(size, stride):
    port = many_colors(*size)
    with bgi.headless(" 2") as screen:
        pictures.show(pictures.compare(port, port), "title")
    wanted = port[::stride, ::stride]
    assert (screen.rgb()[20 : len(wanted), : wanted.shape[1]] == wanted[20:]).all()


def test_the_viewer_still_draws_on_a_vga_screen(vga):
    port = pictures.VGA_COLORS[np.arange(640) // 40][None].repeat(480, 0)
    pictures.Viewer().draw(pictures.compare(port, port), "title")
    assert (vga.rgb()[38:278, :318] == port[::2, :636:2]).all()


def test_stand_in_fonts_are_named_where_they_explain_the_difference(tmp_path):
    def compare():
        return python("-m", "bgi_compat", "lab.py", "--headless", "--compare", "shot.png", cwd=tmp_path)

    source = 'from bgi_compat import *\ninitgraph()\nsettextstyle(1, 0, 4)\nouttextxy(100, 100, "Hello")'
    (tmp_path / "lab.py").write_text(source)
    picture = Image.new("RGB", (640, 480))
    picture.save(tmp_path / "shot.png")
    done = compare()
    assert done.returncode == 1 and "All of them are in text drawn with a stand-in font" in done.stdout
    picture.putpixel((600, 400), (255, 255, 255))
    picture.save(tmp_path / "shot.png")
    assert "the rest is at (600, 400). For Borland's own letters, set BGI_PATH" in compare().stdout


def test_a_mode_13h_screenshot_is_its_own_match_as_dosbox_doubles_it(tmp_path):
    source = "from bgi_compat import *\nr = REGS(); r.x.ax = 0x13; int86(0x10, r, r)\n"
    (tmp_path / "lab.py").write_text(source + "for n in range(9000): pokeb(0xA000, n, n)")
    run = "-m", "bgi_compat", "lab.py", "--headless"
    python(*run, "--screenshot", "shot.png", cwd=tmp_path)
    with Image.open(tmp_path / "shot.png") as shot:
        assert shot.size == (320, 200) and len(shot.getcolors()) == 256
        shot.resize((640, 400)).save(tmp_path / "twice.png")
    done = python(*run, "--compare", "twice.png", "--out", "out.png", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "0 of 64000 pixels differ\n")
