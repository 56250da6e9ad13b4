"""WinBGIm, SVGA256, Chinese and the BGI error, from C source through the runner."""

import numpy as np
import pytest
from support import python, rgb, shows_text


@pytest.fixture
def run(tmp_path):
    def run(name, source, *flags, encoding="ascii"):
        (tmp_path / name).write_text(source, encoding)
        done = python("-m", "bgi_compat", tmp_path / name, "--headless", "--screenshot", tmp_path / "shot.png", *flags)
        return done, rgb(tmp_path / "shot.png")

    return run


def test_a_winbgim_program_gets_its_clicks_and_a_32_bit_int(run):
    source = """
        #include <iostream>
        #include <graphics.h>
        using namespace std;
        int main() {
            int x, y;
            char text[40];
            initwindow(800, 600, "Clicks");
            while (!ismouseclick(WM_LBUTTONDOWN)) delay(10);
            getmouseclick(WM_LBUTTONDOWN, x, y);
            putpixel(x, y, COLOR(255, 130, 0));
            sprintf(text, "%d", x * y);
            outtextxy(0, 0, text);
            getch();
        }
    """
    _, picture = run("clicks.cpp", source, "--keys={MOUSE 700 500 1}{WAIT 50}")
    assert picture[500, 700].tolist() == [255, 130, 0] and shows_text(picture, "350000")


def test_initgraph_has_two_whole_pages_in_a_winbgim_program(run):
    source = """
        #include <graphics.h>
        int main() {
            int driver = DETECT, mode;
            initgraph(&driver, &mode, NULL);
            clearmouseclick(WM_MOUSEMOVE);
            setactivepage(1);
            bar(0, 0, 639, 479);
            setvisualpage(1);
            return getch();
        }
    """
    assert (run("pages.c", source)[1] == 255).all()


def test_a_turbo_c_program_has_winbgims_names_for_itself_and_finds_svga256(run):
    source = """
        #include <graphics.h>
        int mousex = 1000, mousey = 700, COLOR = 40;
        int huge detect(void) { return 4; }
        main() {
            int driver = DETECT, mode, early = getmaxx();
            installuserdriver("Svga256", detect);
            initgraph(&driver, &mode, "C:\\\\TC\\\\BGI");
            putpixel(mousex + early, mousey, COLOR);
            getch();
        }
    """
    picture = run("svga.c", source)[1]
    assert picture.shape == (768, 1024, 3) and np.argwhere(picture).tolist() == [[700, 1000, 0]]


def test_drawing_before_initgraph_ends_as_in_turbo_c(run):
    done, _ = run("early.c", "#include <graphics.h>\nmain() { line(0, 0, 9, 9); }")
    assert done.returncode == 255 and "early.c:2" in done.stderr and "initgraph" in done.stderr


def test_chinese_from_either_encoding_and_the_hint_without_the_flag(run):
    source = '#include <stdio.h>\nmain() { printf("迷宫游戏"); getchar(); }'
    done, picture = run("gbk.c", source, "--codepage=936", encoding="gbk")
    assert not done.stderr and picture[:16, 48:64].any() and not picture[:, 64:].any()
    assert (run("utf8.c", source, "--codepage=936", "--encoding=utf-8", encoding="utf-8")[1] == picture).all()
    assert "--codepage 936" in run("gbk.c", source, encoding="gbk")[0].stderr
