"""The library as C calls it. Unless a test says otherwise, its expected values were printed by the real compilers."""

import math
import random as seeded

import c_support
import pytest
from c_support import pc, shown

from bgi_compat.c import NULL, Char, Double, Float, Int, Long, Pushed, UInt, array, cast, pointer, read_bytes, text_of
from bgi_compat.include import conio, ctype, graphics, math as c_math, signal, stdio, stdlib, string, time
from bgi_compat.include.assert_ import assertion_failed
from bgi_compat.include.errno import EDOM, ERANGE, errno
from bgi_compat.include.sys_timeb import ftime, timeb
from bgi_compat.include.windows import Sleep


def printed(template, *values):
    buffer = array(Char, 100)
    assert stdio.sprintf(buffer, template, *values) == string.strlen(buffer)
    return str(buffer)


@pytest.mark.parametrize(
    ("template", "value", "old", "new"),
    [
        ("%.0f", 2.5, "2", None), ("%.2f", 0.375, "0.38", None), ("%.2f", 2.675, "2.68", None),
        ("%.2f", -0.004, "-0.00", None), ("%.2f", 0.006, "0.01", None), ("%#.0f", 3.0, "3.", None),
        ("%.2f", 9.999, "10.0", "10.00"), ("%.4f", 0.00999, "0.010", "0.0100"), ("%.0f", 0.6, "1", None),
        ("%.20f", 0.1, "0.10000000000000000600", None), ("%f", 1e23, "99999999999999991600000.000000", None),
        ("%f", 1.5e60, "1.499999999999999920000000000000000000000e+60", None),
        ("%e", 1234.5678, "1.23457e+03", "1.234568e+03"), ("%E", 0.0, "0.00000E+00", "0.000000E+00"),
        ("%g", 1234567.0, "1234570", "1.23457e+06"), ("%g", 0.0001, "0.0001", None), ("%g", 1e-5, "1e-05", None),
        ("%g", math.inf, "+INF", None), ("%8.2f", -math.inf, "    -INF", None), ("%+f", math.inf, "++INF", None),
        ("%.17g", 0.1, "0.10000000000000001", None), ("%08.2f", -1.5, "-0001.50", "-00001.50"),
        ("%05d", -12, "-0012", None), ("%8.3d", -12, "     -12", "    -012"), ("%3.0d", 0, "   ", ""),
        ("%u", -1, "65535", None), ("%+u", 5, "+5", None), ("%lx", -1, "ffffffff", None), ("%d", 70000, "4464", None),
        ("%#06x", 255, "0x00ff", None), ("%#.4o", 8, "0010", None), ("%05c", 97, "    a", None),
        ("%.3s", NULL, "(nu", None), ("%5.1s", "ab", "    a", None), ("%Fp", 0, "0000:0000", None),
        ("%d %z %% x", 1, "1 %z %% x", None), ("a%5%b%d", 1, "a%5%b%d", None), ("%0-5d", 1, "%0-5d", None),
    ],
)  # fmt: skip
def test_printf(template, value, old, new):
    with pc():
        assert printed(template, value) == old
    with pc(compiler="3.0"):
        assert printed(template, value) == (old if new is None else new)


def test_printf_takes_its_arguments_from_the_stack_as_the_format_says():
    count = Int()
    with pc():
        assert printed("%d %d %d %d|%d %d", Pushed(Double, 1.1, Long, 70000)) == "-26214 -26215 -26215 16369|4464 1"
        assert printed("[%*d][%.*f]%n", 4, 1, -1, 1.5, count) == "[   1][1.500000]"
    assert count[0] == 16


@pytest.mark.parametrize(
    ("template", "text", "kind", "count", "value", "rest"),
    [
        ("%d", "abc", Int, 0, 77, "abc"), ("%d", "  ", Int, -1, 77, ""), ("%d", "-x", Int, 0, 77, "x"),
        ("%d", "70000", Int, 1, 4464, ""), ("%ld", "99999999999", Long, 1, 2**31 - 1, "9"),
        ("%D", "70000", Long, 1, 70000, ""), ("%u", "-1", UInt, 1, 65535, ""), ("%i", "019", Int, 1, 1, "9"),
        ("%i", "0xz", Int, 1, 0, "z"), ("%x", "0x1f", Int, 1, 31, ""), ("%*d%d", "1 2", Int, 1, 2, ""),
        ("%d,%*d", "1 ,2", Int, 1, 1, " ,2"), ("%d ", "1  x", Int, 1, 1, "x"), ("%2d", "-123", Int, 1, -1, "23"),
        ("%f", "1e+x", Float, 1, 1, "x"), ("%f", ".x", Float, 0, 77, "x"), ("%lf", "1.2.3", Double, 1, 1.2, ".3"),
        ("%5.2f", "1.5", Float, 0, 77, "1.5"), ("%c", " a", Char, 1, 32, "a"), (" %c", "  ab", Char, 1, 97, "b"),
    ],
)  # fmt: skip
def test_scanf_leaves_what_does_not_fit(template, text, kind, count, value, rest):
    target, buffer = kind(77), array(Char, 20)
    with pc():
        file = stdio.tmpfile()
        stdio.fputs(text, file)
        stdio.rewind(file)
        assert (stdio.fscanf(file, template, target), target[0]) == (count, value)
        stdio.fread(buffer, 1, 19, file)
        assert str(buffer) == rest


@pytest.mark.parametrize(
    ("template", "text", "count", "stored"),
    [("%3s", " abcd", 1, "abc"), ("%3c", "abcd", 1, "abc??"), ("%[]a-c]", "]abd", 1, "]ab"), ("%[^\n]", "\na", 0, "")],
)
def test_scanf_of_strings(template, text, count, stored):
    buffer = array(Char, 6, values="?????")
    with pc():
        assert (stdio.sscanf(text, template, buffer), str(buffer)) == (count, stored)


def test_typed_lines_stay_in_the_stream_until_they_are_read_or_flushed():
    line = array(Char, 20)
    with pc("12 34\r5\rab\rx y\r"):
        assert stdio.scan("%d", 0) == 12
        stdio.fflush(stdio.stdin)
        assert stdio.scan("%d%c", 0, 0) == (5, 10)
        assert stdio.scan("%d%f", 70000, 2.5) == (70000, 2.5)
        assert (stdio.getchar(), stdio.flushall(), str(stdio.gets(line))) == (97, 5, "x y")
        assert shown() == "12 34\n5\nab\nx y"


def test_cscanf_has_no_line_editor_and_cgets_counts():
    number, line = Int(), array(Char, 10, values=[4])
    with pc("1\b2abcde\r"):
        assert (conio.cscanf("%d", number), number[0], conio.getch(), conio.getch()) == (1, 1, 8, ord("2"))
        assert (str(conio.cgets(line)), line[1]) == ("abc", 3)


@pytest.mark.parametrize(
    ("call", "compiler", "message", "result", "number"),
    [
        (lambda: c_math.sqrt(-1), "2.0", "sqrt: DOMAIN error", "+NAN", EDOM),
        (lambda: c_math.log(0), "2.0", "log: SING error", "-1.79769e+308", EDOM),
        (lambda: c_math.acos(2), "2.0", "acos: DOMAIN error", "+NAN", EDOM),
        (lambda: c_math.pow(0, 0), "2.0", "pow: DOMAIN error", "1", EDOM),
        (lambda: c_math.pow(-8, 0.5), "2.0", "log: DOMAIN error", "0", EDOM),
        (lambda: c_math.pow(-8, 0.5), "3.0", "pow: DOMAIN error", "-NAN", EDOM),
        (lambda: c_math.pow(-10, 401), "3.0", "pow: OVERFLOW error", "-1.79769e+308", ERANGE),
        (lambda: c_math.exp(1000), "3.0", "exp: OVERFLOW error", "1.79769e+308", ERANGE),
        (lambda: c_math.pow(10, -400), "3.0", "", "0", 0),
        (lambda: c_math.pow(-2, 3), "3.0", "", "-8", 0),
        (lambda: c_math.fmod(5, 0), "3.0", "", "0", 0),
        (lambda: c_math.fmod(5.5, 0.1), "3.0", "", "0.1", 0),
        (lambda: c_math.modf(-1, Double()), "3.0", "", "0", 0),
        (lambda: c_math.sin(1e17), "3.0", "", "+NAN", 0),
    ],
)
def test_math_errors_print_a_line_and_go_on(call, compiler, message, result, number):
    with pc(compiler=compiler):
        errno[0] = 0
        assert (printed("%g", call()), shown(), errno[0]) == (result, message, number)


@pytest.mark.parametrize("compiler", ["2.0", "3.0"])
def test_pow_keeps_the_fraction_of_an_exponent(compiler, tmp_path, capsys):
    source = '#include <math.h>\nmain() { printf("%.2f %f %.0f", pow(10, 2.2), pow(2, 1.5), pow(4, 1.5)); }'
    assert c_support.printed(tmp_path, source, compiler=compiler) == "158.49 2.828427 8"
    assert not capsys.readouterr().err


def test_logarithms_and_powers_have_no_error_from_a_64_bit_coprocessor():
    with pc():
        assert [c_math.log10(10.0**n) for n in range(10)] == list(range(10))
        assert printed("%.17g", c_math.pow(1.1, 10)) == "2.5937424601000023"


def test_random_follows_the_compiler():
    for compiler, expected in (("2.0", [82, 90]), ("3.0", [33, -3])):
        with pc(compiler=compiler):
            assert [stdlib.rand(), stdlib.rand(), stdlib.random(100), stdlib.random(-100)] == [346, 130, *expected]


def by_value(a, b):
    return cast(Int, a)[0] - cast(Int, b)[0]


def test_qsort_compares_in_the_order_of_turbo_cpp():
    items, seen = array(Int, 12, values=[5, 2, 9, 1, 7, 3, 8, 2, 6, 0, 4, 11]), []
    with pc(compiler="3.0"):
        stdlib.qsort(items, 12, 2, lambda a, b: seen.append(f"{cast(Int, a)[0]}:{cast(Int, b)[0]}") or by_value(a, b))
    assert " ".join(seen) == (
        "8:11 8:5 2:8 9:8 8:11 8:4 1:8 7:8 3:8 5:8 2:8 6:8 0:8 0:8 9:11 7:6 6:0 2:6 4:6 1:6 0:6 3:6 5:6 2:6 7:6 7:6 "
        "1:5 1:2 2:5 2:2 4:2 2:5 2:3 2:0 1:2 1:0 3:5 3:4 4:5"
    )


@pytest.mark.parametrize(
    ("compiler", "before", "after"),
    [
        ("2.0", [40, 21, 12, 43, 14, 15, 16, 7], [7, 14, 12, 16, 15, 21, 43, 40]),
        ("3.0", [10, 21, 22, 13, 24, 5, 6, 7, 28], [5, 7, 6, 10, 13, 28, 22, 21, 24]),
    ],
)
def test_qsort_leaves_equal_items_as_each_compiler_does(compiler, before, after):
    items = array(Int, len(before), values=before)
    with pc(compiler=compiler):
        stdlib.qsort(items, len(before), 2, lambda a, b: cast(Int, a)[0] // 10 - cast(Int, b)[0] // 10)
    assert [items[index] for index in range(len(before))] == after


@pytest.mark.parametrize("compiler", ["2.0", "3.0"])
@pytest.mark.parametrize("count", range(1, 30, 3))
def test_qsort_agrees_with_python_and_the_searches_find_its_items(count, compiler):
    values = seeded.Random(count).choices(range(0, 20, 2), k=count)
    items, length = array(Int, count + 1, values=values), Int(count)
    with pc(compiler=compiler):
        stdlib.qsort(items, count, 2, by_value)
    assert [items[index] for index in range(count)] == sorted(values)
    for key in range(20):
        found = stdlib.bsearch(Int(key), items, count, 2, by_value)
        assert cast(Int, found)[0] == key if key in values else found is NULL
    assert stdlib.lsearch(Int(values[0]), items, length, 2, by_value) == items + sorted(values).index(values[0])
    assert (stdlib.lsearch(Int(1), items, length, 2, by_value), length[0]) == (items + count, count + 1)


def test_comparisons_and_tests_give_more_than_a_sign():
    with pc():
        assert [string.strcmp("a", "d"), string.strcmp(b"\xc8", "a"), string.strcmp("a", "ab")] == [-3, 103, -98]
        assert [string.stricmp("_", "a"), string.memcmp("a", "d", 1), string.strnicmp("ab", "Ac", 1)] == [30, -3, 0]
    tests = ctype.isalpha, ctype.isxdigit, ctype.isprint, ctype.isdigit
    assert [test(ord("a")) for test in tests] == [8, 16, 1, 0]
    assert [ctype.toupper(code) for code in (-56, 0x161, -1)] == [200, 65, -1]


def test_strings_as_the_standard_describes_them():
    text = array(Char, 20, values="#" * 19)
    with pc():
        assert read_bytes(string.strncpy(text, "ab", 4), 5) == b"ab\0\0#"
        assert str(string.strncat(string.strcat(text, ", c,,"), "dEf", 2)) == "ab, c,,dE"
        assert [string.strchr(text, 44) - text, string.strrchr(text, 44) - text] == [2, 6]
        assert [string.strstr(text, "c,") - text, string.strpbrk(text, "Ed") - text] == [4, 7]
        assert [string.strchr(text, 0) - text, string.strstr(text, "x"), string.strspn(text, "ba")] == [9, NULL, 2]
        assert str(string.strrev(string.strupr(string.strdup(text)))) == "ED,,C ,BA"
        assert [str(string.strtok(start, ", ")) for start in (text, NULL, NULL)] == ["ab", "c", "dE"]
        assert string.strtok(NULL, ", ") is NULL
        assert str(string.strnset(string.strcpy(text, "abc"), 45, 2)) == "--c"
        assert (string.memccpy(text, "x.y", 46, 3), str(text)) == (text + 2, "x.c")


def test_conversions():
    buffer, end, point, negative = array(Char, 40), pointer(Char)(), Int(), Int()
    with pc():
        assert (stdlib.strtol(" -0x1Fz", end, 0), str(end[0])) == (-31, "z")
        assert (stdlib.strtod("1.5e1x", end), str(end[0])) == (15, "x")
        assert (stdlib.strtol("99999999999", NULL, 10), stdlib.strtoul("-1", NULL, 10)) == (2**31 - 1, 0)
        assert [str(stdlib.gcvt(value, 5, buffer)) for value in (1e7, 0.05, -100.0)] == ["1e+07", "0.05", "-100"]
        assert (str(stdlib.ecvt(-12.345, 7, point, negative)), point[0], negative[0]) == ("1234500", 2, 1)
        assert (str(stdlib.fcvt(0.0123, 3, point, negative)), point[0], negative[0]) == ("12", -1, 0)
        assert (str(stdlib.itoa(-1, buffer, 16)), stdlib.div(-7, 2).rem, stdlib.abs(-32768)) == ("ffff", -1, -32768)


def test_realloc_keeps_the_bytes():
    with pc():
        assert stdlib.malloc(0) is NULL
        assert text_of(stdlib.realloc(string.strdup("kept"), 500)) == b"kept"


def test_times_as_the_standard_describes_them():
    buffer = array(Char, 40)
    with pc():
        parts = time.gmtime(Long(568220645))
        assert str(time.asctime(parts)) == "Sun Jan 03 15:04:05 1988\n"
        assert (time.strftime(buffer, 40, "%A %j %I%p %%c", parts), str(buffer)) == (18, "Sunday 003 03PM %c")
        late = time.tm(0, 0, 12, 31, 13, 99)
        assert str(time.ctime(Long(time.mktime(late)))) == "Thu Mar 02 12:00:00 2000\n"
        assert (late.tm_mon, late.tm_mday) == (2, 2)


def test_the_clocks_agree():
    before, after = timeb(), timeb()
    with pc():
        ftime(before)
        Sleep(70_000)
        ftime(after)
        assert time.time(NULL) - after.time in (0, 1)
        assert (after.time - before.time) * 1000 + after.millitm - before.millitm == pytest.approx(70_001, abs=1)


def test_exit_calls_what_atexit_was_given_and_abort_does_not():
    calls = []
    with pc():
        stdlib.atexit(lambda: calls.append("first"))
        stdlib.atexit(lambda: calls.append("second"))
        with pytest.raises(SystemExit, match="3"):
            assertion_failed("n > 0", "A.C", 7)
        assert (shown(), calls) == ("Assertion failed: n > 0, file A.C, line 7\nAbnormal program termination", [])
        with pytest.raises(SystemExit, match="255"):
            stdlib.exit(-1)
        assert calls == ["second", "first"]


def test_a_signal_handler_serves_once():
    calls = []
    with pc():
        assert signal.signal(signal.SIGTERM, calls.append) is signal.SIG_DFL
        assert (signal.raise_(signal.SIGTERM), calls) == (0, [15])
        with pytest.raises(SystemExit):
            signal.raise_(signal.SIGTERM)


def test_system_knows_cls_and_pause_and_the_host_stays_hidden(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SECRET", "of the host")
    with pc("ab"):
        stdio.puts("gone")
        assert [stdlib.system(command) for command in ("CLS", "pause", "mkdir made")] == [0, 0, 0]
        assert (shown(), conio.getch()) == ("Press any key to continue.\nIllegal command: mkdir.", ord("b"))
        assert (stdlib.getenv("SECRET"), stdlib.putenv("A=b"), str(stdlib.getenv("A"))) == (NULL, 0, "b")
    assert "did not run 'mkdir made'" in capsys.readouterr().err
    assert not (tmp_path / "made").exists()


def test_graphics_calls_read_and_fill_memory():
    """The values are those that the Python face gives."""
    driver, mode, view, palette = Int(graphics.DETECT), Int(), graphics.viewporttype(), graphics.palettetype()
    with pc():
        assert graphics.initgraph(driver, mode, NULL) == (driver[0], mode[0]) == (graphics.VGA, graphics.VGAHI)
        graphics.setfillpattern(array(Char, 8, values=[-1] * 8), graphics.RED)
        graphics.fillpoly(3, array(Int, 3, 2, values=[[0, 0], [20, 0], [0, 20]]))
        image = stdlib.malloc(graphics.imagesize(0, 0, 9, 9))
        graphics.getimage(0, 0, 9, 9, image)
        graphics.putimage(100, 100, image, graphics.COPY_PUT)
        assert (graphics.getpixel(100, 100), graphics.getpixel(103, 103)) == (graphics.WHITE, graphics.RED)
        graphics.getviewsettings(view)
        graphics.getpalette(palette)
        palette.colors[1] = 20
        graphics.setallpalette(palette)
        graphics.getpalette(palette)
        assert (view.right, palette.colors[1], graphics.getdefaultpalette().colors[1]) == (639, 20, 1)
        assert graphics.textwidth(graphics.getdrivername()) == 8 * len("EGAVGA")


def test_conio_moves_text_through_memory_and_keeps_its_switches_for_each_pc():
    cells, info = array(Char, 4), conio.text_info()
    with pc():
        conio.window(1, 1, 3, 2)
        conio._wscroll[0] = 0
        conio.cprintf("%d", 1234)
        assert (conio.gettext(1, 1, 2, 1, cells), conio.puttext(5, 1, 6, 1, cells), shown()) == (1, 1, "423 42")
        conio.gettextinfo(info)
        assert (info.winright, info.curx) == (3, 2)
    with pc():
        assert conio._wscroll[0] == 1
