"""Each header compiles, and agrees with the module beside it."""

import importlib
import keyword
from pathlib import Path

import pytest
from clang.cindex import CursorKind, Index

import bgi_compat.include

FOLDER = Path(bgi_compat.include.__file__).parent.with_name("headers")
CPP_ONLY = ("iostream.h", "iomanip.h", "fstream.h", "strstream.h", "constrea.h", "new.h")
HEADERS = [
    "alloc.h", "assert.h", "conio.h", "ctype.h", "dir.h", "errno.h", "fcntl.h", "graphics.h", "io.h", "math.h", "mem.h",
    "process.h", "signal.h", "stdio.h", "stdlib.h", "string.h", "sys/stat.h", "time.h", "windows.h",
    "dirent.h", "sys/timeb.h", "winbgim.h", "dos.h", "locale.h",
    *CPP_ONLY,
]  # fmt: skip


def parse(source, name):
    flags = ["-target", "msp430", "-nostdinc", "-fno-builtin", "-w", f"-I{FOLDER}"]
    flags.append("-std=gnu89" if name.endswith(".c") else "-std=gnu++98")
    unit = Index.create().parse(name, flags, [(name, source)])
    assert [str(problem) for problem in unit.diagnostics] == []
    return unit.cursor


def python_name(name):
    return name + "_" * keyword.iskeyword(name)


@pytest.mark.parametrize("header", HEADERS)
def test_a_module_has_all_that_its_header_declares(header):
    module = importlib.import_module("bgi_compat.include." + python_name(header[:-2].replace("/", "_")))
    for each in parse(f"#include <{header}>", "a.cpp").get_children():
        if not each.location.file or Path(each.location.file.name) != FOLDER / header:
            continue
        if each.kind in (CursorKind.FUNCTION_DECL, CursorKind.VAR_DECL):
            assert hasattr(module, python_name(each.spelling))
            assert python_name(each.spelling) in module.__all__
        elif each.kind == CursorKind.ENUM_DECL:
            assert all(getattr(module, name.spelling) == name.enum_value for name in each.get_children())
        elif each.kind == CursorKind.STRUCT_DECL:
            kind = getattr(module, "struct_" + each.spelling, None) or getattr(module, each.spelling)
            assert [member.spelling for member in each.type.get_fields()] == list(kind._fields)
        elif each.kind == CursorKind.CLASS_DECL:
            methods = [member.spelling for member in each.get_children() if member.kind == CursorKind.CXX_METHOD]
            assert all(hasattr(getattr(module, each.spelling), name) for name in methods if name.isidentifier())


def test_all_headers_fit_together_and_leave_common_names_free():
    free = "int y0, y1, round, index, max, min, PI, complex;"
    in_c = [name for name in HEADERS if name not in CPP_ONLY] + ["float.h", "limits.h", "stddef.h", "values.h"]
    parse("".join(f"#include <{name}>\n" for name in in_c * 2) + free, "a.c")
    parse("".join(f"#include <{name}>\n" for name in HEADERS * 2) + free, "a.cpp")


def test_the_modern_names_work_with_and_without_using_namespace():
    names = ("iostream", "iomanip", "fstream", "cstdio", "cstdlib", "cmath", "cstring", "cctype", "ctime", "climits")
    body = """
        void a() { std::cout << std::fixed << std::setw(3) << std::sqrt(2) << std::endl; }
        using namespace std;
        void b() { ifstream f("a"); int n; while (f >> n) cout << left << n + strlen("a") << endl; }
    """
    parse("".join(f"#include <{name}>\n" for name in names) + body, "a.cpp")
