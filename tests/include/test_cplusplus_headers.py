"""complex.h, constrea.h and new.h. The expected output is Turbo C++ 3.0's."""

import pytest
from c_support import printed

from bgi_compat.c.faults import CompileError


def shows(folder, header, body, before="", **options):
    return printed(folder, f"#include <{header}>\n{before}\nmain() {{ {body} }}", "LAB.CPP", **options)


def test_complex_functions(tmp_path):
    expected = {
        "a + b": "(4.5, 2)", "a * b": "(12.5, 0)", "a / b": "(-0.56, 1.92)", "2 / a": "(0.24, -0.32)",
        "conj(-a)": "(-3, 4)", "abs(a) + norm(a)": "30", "arg(a)": "0.927295", "polar(2, 1)": "(1.080605, 1.682942)",
        "sqrt(b)": "(1.414214, -0.707107)", "exp(b)": "(-1.865041, -4.075188)", "log10(b)": "(0.39794, -0.402719)",
        "pow(a, 2)": "(-7, 24)", "pow(2.0, b)": "(0.518895, -2.780422)", "pow(a, b)": "(-18.166069, -69.083561)",
        "tan(b)": "(0.005362, -1.03692)", "tanh(b)": "(1.064144, 0.080391)", "asin(b)": "(0.606512, -1.622494)",
        "acos(a)": "(0.936812, -2.305509)", "atan(b)": "(1.311223, -0.310428)", "(a == a) + (a != 3)": "2",
        "sqrt(9) + pow(2, 3) + abs(-4)": "15",
    }  # fmt: skip
    body = "complex a(3, 4), b(1.5, -2);" + "".join(f"cout << ({each}) << endl;\n" for each in expected)
    assert shows(tmp_path, "complex.h", body).split("\n") == list(expected.values())


def test_a_complex_is_a_value(tmp_path):
    before = "struct wave { complex z[2]; }; complex twice(complex z) { z *= 2; return z; }"
    body = """wave v, w; v.z[0] = 1; v.z[1] = complex(0, 1); w = v; w.z[1] += twice(v.z[0]); v.z[0] /= w.z[1];
        cout << v.z[0] << v.z[1]; cout << w.z[0] << w.z[1] << real(w.z[1]) << " " << sizeof w;"""
    assert shows(tmp_path, "complex.h", body, before) == "(0.4, -0.2)(0, 1)(1, 0)(2, 1)2 32"


def test_reading_a_complex(tmp_path):
    body = "complex z; while (cin >> z) cout << z;"
    lines = shows(tmp_path, "complex.h", body, keys="(1,2) 3 (4) ( 5 , 6 ) (7;8)\r").split("\n")
    assert lines[1] == "(1, 2)(3, 0)(4, 0)(5, 6)"


def test_two_files_may_include_complex(tmp_path):
    (tmp_path / "B.CPP").write_text("#include <complex.h>\ncomplex square(complex z) { return z * z; }")
    body, before = "cout << square(complex(1, 2)) + 1;", "complex square(complex z);"
    assert shows(tmp_path, "complex.h", body, before, link=[tmp_path / "B.CPP"]) == "(-2, 4)"


def test_complex_is_not_for_c(tmp_path):
    with pytest.raises(CompileError, match="needs C"):
        printed(tmp_path, "#include <complex.h>\nmain() {}")


def test_a_c_program_does_not_get_a_manipulator_for_a_function_that_it_lacks(tmp_path):
    with pytest.raises(CompileError, match="setxy"):
        printed(tmp_path, "main() { setxy(1, 2); }")


def test_each_constream_keeps_its_window_colours_and_cursor(tmp_path):
    body = r"""textattr(0x1E); constream a, b; a.window(2, 1, 12, 3); b.window(20, 1, 30, 4); a.clrscr();
        a << setclr(RED) << "ab" << 12 << endl << "c\nd";
        b << setbk(GREEN) << setxy(2, 2) << "B" << setw(4) << 1.5;
        a << "e" << highvideo << "f";
        b << setattr(0x4F) << 'g' << clreol; cprintf("P");
        int x = a.rdbuf()->wherex();
        unsigned char cells[3][32][2]; gettext(1, 1, 32, 3, cells); window(1, 5, 80, 25); clreol();
        cprintf("%d %x %x %x %x %x", x, cells[0][11][1], cells[2][1][1], cells[2][3][1], cells[1][20][1],
                cells[1][29][1]);"""
    assert shows(tmp_path, "constream.h", body).split("\n") == [
        " ab12", " c                  B 1.5gP", " def", "", "4 1e 14 1c 2e 4f",
    ]  # fmt: skip


def test_new_calls_its_handler_until_there_is_room_or_no_handler(tmp_path):
    before = """#include <stdio.h>
        int calls; char *spare;
        void full() { if (++calls == 1) delete spare; else if (calls == 3) set_new_handler(0); }"""
    body = """spare = new char[30000]; printf("%d ", set_new_handler(full) == 0); printf("%d ", _new_handler == full);
        while (new char[30000]) {} printf("%d", calls);"""
    assert shows(tmp_path, "new.h", body, before) == "1 1 3"
