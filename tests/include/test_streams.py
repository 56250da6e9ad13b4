"""The C++ streams. Unless a test says otherwise, its expected values were printed by Turbo C++ 3.0."""

import pytest
from c_support import pc, shown

from bgi_compat.c import Char, Float, Int, Long, array, char, float32
from bgi_compat.include import conio, stdio, stdlib
from bgi_compat.include.fstream import fstream, ifstream, ofstream
from bgi_compat.include.iomanip import resetiosflags, setbase, setfill, setiosflags, setprecision, setw
from bgi_compat.include.iostream import cin, cout, endl, ends, fixed, hex as hexadecimal, ios, ws
from bgi_compat.include.strstream import istrstream, ostrstream

FIXED, POINT = setiosflags(ios.fixed), setiosflags(ios.showpoint)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pc("12 34\r56 7\rx\r", "3.0"):
        yield tmp_path


@pytest.mark.parametrize(
    ("values", "text"),
    [
        ([3.14159265], "3.141593"), ([float32(1234.56789)], "1234.567871"), ([100.0], "100"), ([-0.0], "0"),
        ([12345678.0], "12345678"), ([16777216.0], "1.677722e+07"), ([123456789.0], "1.234567e+08"),
        ([0.000123456], "0.000123"), ([0.00001234], "1.234e-05"), ([0.9999999], "1"), ([-2.5], "-2.5"),
        ([setprecision(2), 123.456], "123.46"), ([setprecision(2), 1234.567], "1.23e+03"),
        ([setprecision(2), 0.00999], "0"), ([FIXED, setprecision(2), 3.0], "3"), ([FIXED, 1e10], "10000000000"),
        ([FIXED, POINT, setprecision(2), 3.0], "3.00"), ([setiosflags(ios.scientific), 1234.5], "1.2345e+03"),
        ([setiosflags(ios.showpos), 1.5, 1, 0], "+1.5+10"), ([setw(5), 12, 3], "   123"),
        ([setw(5), "a", "b"], "    ab"), ([setw(5), char(97), char(98), 1], "ab    1"),
        ([setfill("*"), setw(6), -12], "***-12"), ([setiosflags(ios.internal), setw(6), -12], "-   12"),
        ([setiosflags(ios.left), setw(3), 1, resetiosflags(ios.left), setw(3), 2], "1    2"),
        ([hexadecimal, -1], "ffffffff"), ([setbase(16), setiosflags(ios.showbase | ios.uppercase), 255], "0XFF"),
    ],
)  # fmt: skip
def test_cout(values, text):
    for value in values:
        cout << value
    assert shown() == text


def test_the_modern_fixed_keeps_zeros_as_the_standard_says():
    cout << fixed << setprecision(2) << 2.5
    assert shown() == "2.50"


def test_put_and_write_are_held_back():
    cout << "a"
    cout.put("p").write("w", 1)
    conio.cputs("1")
    (cout << endl).put("z")
    with pytest.raises(SystemExit):
        stdlib.exit(0)
    assert shown() == "a1pw\nz"


def test_cin_has_its_own_line_and_stays_failed():
    assert (stdio.scan("%d", 0), cin.scan(Int, 0)) == (12, 56)
    stdio.fflush(stdio.stdin)
    assert [cin.scan(Int, -1), cin.scan(Int, -1), cin.scan(Char, -1), bool(cin)] == [7, -1, -1, False]
    cin.clear()
    letter = Char()
    assert (bool(cin.scan_char(letter)), letter[0]) == (True, ord("x"))


def rest(stream):
    state = stream.rdstate()
    stream.clear()
    return state, bytes(iter(stream.get, -1)).decode()


@pytest.mark.parametrize(
    ("kind", "text", "value", "after"),
    [
        (Int, "abc", 77, (2, "abc")), (Int, " ", 77, (3, "")), (Int, "12", 12, (0, "")), (Int, "-x", 77, (2, "x")),
        (Int, "010 ", 8, (0, " ")), (Int, "09", 0, (0, "9")), (Int, "70000", 4464, (0, "")),
        (Long, "99999999999", 1215752191, (0, "")), (Float, "1ex", 77, (2, "x")), (Float, "1.5.3", 1.5, (0, ".3")),
    ],
)  # fmt: skip
def test_reading_numbers(kind, text, value, after):
    target = kind(77)
    assert (rest(istrstream(text) >> target), target[0]) == (after, value)


@pytest.mark.parametrize(
    ("text", "read", "stored", "after"),
    [
        ("ab cd", lambda s, b: s >> b, "ab", (0, " cd")), ("ab", lambda s, b: s >> b, "ab", (1, "")),
        ("  ", lambda s, b: s >> b, "", (3, "")), ("abcd", lambda s, b: s >> setw(3) >> b, "ab", (0, "cd")),
        ("ab\ncd", lambda s, b: s.getline(b, 9), "ab", (0, "cd")), ("", lambda s, b: s.getline(b, 9), "", (3, "")),
        ("abc\nd", lambda s, b: s.getline(b, 4), "abc", (0, "\nd")), ("ab", lambda s, b: s.get(b, 9), "ab", (1, "")),
        ("\nab", lambda s, b: s.get(b, 9), "", (0, "\nab")), (" a", lambda s, b: s.get(b), " ??", (0, "a")),
        ("ab", lambda s, b: s.read(b, 3), "ab?", (3, "")), ("a\nb", lambda s, b: s.ignore(9, 10), "???", (0, "b")),
        ("  a", lambda s, b: s >> ws, "???", (0, "a")), ("", lambda s, b: (s.peek(), s)[1], "???", (0, "")),
    ],
)  # fmt: skip
def test_reading_text(text, read, stored, after):
    buffer = array(Char, 9, values="???")
    assert (rest(read(istrstream(text), buffer)), str(buffer)) == (after, stored)


def test_unlike_turbo_cpp_a_last_line_needs_no_line_end():
    stream, word = istrstream("a b"), array(Char, 9)
    assert [bool(stream >> word) for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize(
    ("kind", "mode", "saved"),
    [
        (ofstream, None, "X"), (ofstream, ios.binary, "X"), (ofstream, ios.app, "abcX"), (ofstream, ios.ate, "abcX"),
        (ofstream, ios.in_, "Xbc"), (ofstream, ios.noreplace, "abc"), (ofstream, ios.nocreate, "X"),
        (fstream, ios.in_ | ios.out, "Xbc"), (fstream, ios.app, "abcX"), (fstream, ios.ate, "abc"),
        (fstream, ios.in_, "abc"), (fstream, ios.in_ | ios.out | ios.trunc, "X"),
    ],
)  # fmt: skip
def test_open_modes(folder, kind, mode, saved):
    (folder / "t.t").write_text("abc")
    (kind("t.t", mode) << "X").destructor()
    assert (folder / "t.t").read_text() == saved


def test_opening_and_closing_set_the_state(folder):
    (folder / "t.t").write_text("ab")
    file, states = ifstream("absent"), []
    for step in (file.peek, file.close, lambda: file.open("t.t"), lambda: file.read(array(Char, 9), 9), file.close):
        step()
        states.append(file.rdstate())
    assert states == [4, 6, 0, 3, 0]


def test_a_string_stream_stops_at_the_end_of_its_buffer():
    buffer = array(Char, 8, values="???????")
    stream = ostrstream(buffer, 5) << "abcdefg"
    assert (str(buffer), stream.rdstate(), stream.pcount()) == ("abcde??", 4, 5)
    assert str((ostrstream() << 1.5 << ends).str()) == "1.5"
