"""Opening and leaving the graphics screen, as a C program meets it. The answers are the real compilers' own."""

import pytest
from support import typing

import bgi_compat as bgi
from bgi_compat.pc import machine

NOT_INITIALIZED = b"\r\nBGI Error: Graphics not initialized (use 'initgraph')\r\n\r\n"


@pytest.fixture(params=["2.0", "3.0"])
def screen(request):
    with typing("") as screen:
        machine.current.runs_c, machine.current.compiler = True, request.param
        yield screen


def dos_message(call, *arguments):
    with pytest.raises(bgi.GraphicsNotInitialized, match=call.__name__) as raised:
        call(*arguments)
    return raised.value.dos_message


def test_before_initgraph_settings_are_zeros_and_drawing_stops_the_program(screen):
    assert (bgi.getmaxx(), bgi.getcolor(), bgi.getx(), bgi.getdrivername()) == (0, 0, 0, "")
    assert (bgi.getviewsettings(), bgi.getpalette().size) == ((0, 0, 0, 0, 0), 0)
    bgi.setpalette(1, 1)
    assert (bgi.graphresult(), bgi.getgraphmode(), bgi.graphresult()) == (0, -1, -1)
    bgi.setgraphmode(1)
    assert bgi.graphresult() == bgi.grInvalidMode
    assert dos_message(bgi.setcolor, 1) == dos_message(bgi.getmaxcolor) == NOT_INITIALIZED


def test_a_python_program_is_told_of_the_mistake():
    with typing(""), pytest.raises(RuntimeError, match=r"getmaxx\(\).*initgraph"):
        bgi.getmaxx()


def test_after_closegraph_the_last_settings_remain(screen):
    bgi.initgraph()
    bgi.moveto(5, 6)
    bgi.closegraph()
    assert (bgi.getmaxx(), bgi.getx(), bgi.gety(), bgi.getfillsettings()) == (639, 5, 6, (1, 15))
    assert dos_message(bgi.setgraphmode, 1) == dos_message(bgi.line, 0, 0, 9, 9) == NOT_INITIALIZED


def test_after_restorecrtmode_only_setgraphmode_leads_back(screen):
    bgi.initgraph()
    bgi.restorecrtmode()
    assert (bgi.getgraphmode(), bgi.getdrivername()) == (2, "EGAVGA")
    assert dos_message(bgi.circle, 9, 9, 9) == b"\r\nBGI Error: Not in graphics mode\r\n\r\n"
    bgi.setgraphmode(bgi.getgraphmode())
    bgi.putpixel(1, 1, 4)
    assert screen.pixels()[1, 1] == 4


def test_a_second_initgraph_can_change_the_mode_but_not_the_driver(screen):
    assert bgi.initgraph(bgi.DETECT, 999, "C:\\NO\\SUCH") == (bgi.VGA, bgi.VGAHI)
    assert bgi.initgraph(bgi.VGA, bgi.VGAMED) == (bgi.VGA, bgi.VGAMED)
    assert bgi.initgraph(bgi.CGA, 1) == (bgi.grInvalidDriver, 1)
    assert bgi.initgraph(-28762, 3) == (bgi.grNotDetected, 3)
    assert screen.pixels().shape == (350, 640)


def test_fonts_past_the_fourth_need_turbo_cpp(screen, capsys):
    bgi.initgraph()
    bgi.settextstyle(bgi.BOLD_FONT, bgi.HORIZ_DIR, 4)
    is_old = machine.current.compiler == "2.0"
    assert (bgi.graphresult(), bgi.textheight("A")) == ((bgi.grFontNotFound, 8) if is_old else (0, 60))
    assert ("--compiler 3.0" in capsys.readouterr().err) == is_old


def test_a_number_that_no_int_can_hold_is_0(screen):
    bgi.initgraph()
    bgi.putpixel(float("nan"), float("-inf"), 4)
    assert screen.pixels()[0, 0] == 4


def test_an_ansi_escape_may_come_a_byte_at_a_time(screen):
    for character in "\x1b[3;2Hhere":
        bgi.putchar(character)
    assert screen.text()[:3] == ["", "", " here"]


def test_textmode_clears_only_when_the_mode_changes(screen):
    bgi.cputs("abc")
    bgi.textmode(bgi.C80)
    assert (screen.text()[0], bgi.wherex()) == ("abc", 4)
    bgi.textmode(bgi.C4350)
    assert (screen.text()[0], len(screen.text())) == ("abc", 50)
    bgi.textmode(bgi.BW80)
    assert screen.text() == [""] * 25


def test_textmode_takes_a_graphics_mode_in_turbo_cpp_alone(screen):
    bgi.textmode(0x13)
    assert screen.pixels().shape == ((200, 320) if machine.current.compiler == "3.0" else (400, 640))


@pytest.mark.parametrize(("mode", "size"), [*enumerate([(320, 200), (640, 400), (640, 480), (800, 600), (1024, 768)])])
def test_svga256_has_its_usual_modes(mode, size, screen):
    driver = bgi.installuserdriver("Svga256")
    assert driver == (6 if machine.current.compiler == "2.0" else 16)
    assert bgi.initgraph(driver, mode) == (driver, mode)
    assert (bgi.getmaxx() + 1, bgi.getmaxy() + 1, bgi.getmaxcolor()) == (*size, 255)
    bgi.setrgbpalette(200, 63, 32, 0)
    bgi.setfillstyle(bgi.SOLID_FILL, 200)
    bgi.floodfill(9, 9, 1)
    assert screen.pixels().shape == size[::-1] and (screen.rgb() == (255, 130, 0)).all()


def test_a_detect_function_chooses_the_mode(screen):
    bgi.installuserdriver("SVGA256", lambda: 3)
    assert (bgi.initgraph(bgi.DETECT), bgi.getdrivername(), bgi.getmaxx()) == ((134, 3), "SVGA256", 799)
    bgi.setgraphmode(4)
    bgi.putpixel(1023, 767, 255)
    assert (bgi.getmaxx(), bgi.getpixel(1023, 767)) == (1023, 255)
    assert bgi.getimage(1022, 767, 1023, 767)[:6] == bytes([1, 0, 0, 0, 0, 255])


def test_a_detect_function_that_finds_nothing_leaves_vga(screen):
    bgi.installuserdriver("SVGA256", lambda: bgi.grError)
    assert bgi.initgraph(bgi.DETECT) == (bgi.VGA, bgi.VGAHI)


def test_another_installed_driver_is_named_in_a_warning(screen, capsys):
    bgi.initgraph(bgi.installuserdriver("SVGA64K"), 0)
    assert bgi.graphresult() < 0
    assert "SVGA64K" in capsys.readouterr().err
