"""What public projects do and only Borland's compilers accept. Each output is what Turbo C++ 3.0 prints."""

import pytest
from c_support import printed

from bgi_compat.launch import CompileError

ACCEPTED = {
    "friend that is a private method": (
        """class a { int f(); public: int g() { return f(); } };
        class b { int x; public: b() { x = 4; }
        friend int a::f(); };
        int a::f() { b q; return q.x; }
        main() { a p; printf("%d", p.g()); }""",
        "4",
    ),
    "member named as its class, after a label": (
        """struct sq { int n; void up() { n++; } };
        class board { sq *board; public: int f(int k); board(); };
        board::board() { board = new sq[2]; board[1].n = 1; }
        int board::f(int k) { switch (k) { case 1: board[1].up(); } return board[1].n; }
        main() { board b; printf("%d", b.f(1)); }""",
        "2",
    ),
    "friend without the word class": (
        """class a { friend b; int x; };
        class b { public: int f(a &q) { return q.x = 2; } };
        main() { a x; b y; printf("%d", y.f(x)); }""",
        "2",
    ),
    "friend defined in its class": (
        """class a { int x; public: a() { x = 1; } ~a(void) {}
        friend void f(a q) { printf("%d", q.x); }
        friend void g() { printf("g"); } };
        main() { a v; f(v); g(); }""",
        "1g",
    ),
    "nested class and enum by their plain names": (
        """class a { public: struct n { int x; }; enum k { U, V }; };
        main() { n v; v.x = 1; k w = a::V; printf("%d %d", v.x, w); }""",
        "1 1",
    ),
    "nested typedef by its plain name": (
        """class a { public: typedef int t; enum k { U, V }; };
        main() { t x = 1; printf("%d", x); }""",
        "1",
    ),
    "private nested class as a result": (
        """class a { struct n { int x; n *next; } *top; public: n *f(); a() { top = new n; top->x = 3; } };
        n *a::f() { return top; }
        main() { a v; printf("%d", v.f()->x); }""",
        "3",
    ),
    "private nested class by its full name": (
        """class a { struct n { int x; }; public: n *f() { n *p = new n; p->x = 2; return p; } };
        main() { a v; a::n *q = v.f(); printf("%d", q->x); }""",
        "2",
    ),
    "cast of a method without &, in Borland C++ 3.1": (
        """struct a { void f() { printf("f"); } };
        struct b : a { void g() { printf("g"); } };
        typedef void (a::*m)();
        main() { b x; m p = (m)b::g; (x.*p)(); }""",
        "g",
    ),
    "pointer compared with zero": (
        """main() { char *p = "a"; int *q = 0; printf("%d %d %d", p > 0, q >= NULL, q <= 0); }""",
        "1 1 1",
    ),
    "pointer cast to a char": (
        """main() { long n = 5; char *p = (char *)n; int k = (int)p; unsigned char c = (unsigned char)p;
        printf("%d %d", k, c); }""",
        "5 5",
    ),
    "function given to a void pointer": (
        """void f(void (*g)()) { g(); } int h() { printf("h"); return 0; }
        main() { void *p = h; f((void (*)())h); }""",
        "h",
    ),
    "input into a cast": (
        """#include <iostream.h>
        #include <strstrea.h>
        main() { float r = 1; int n = 1; istrstream s("5 6"); s >> (float) r; s >> (float) n;
        printf("%g %d", r, n); }""",
        "5 1",
    ),
    "sum after a hexadecimal e": (
        """main() { int x = 0xfe+1; printf("%d", x); }""",
        "255",
    ),
    "intrinsic interrupt": (
        """#include <dos.h>
        main() { _AH = 0x0f; __int__(0x10); int m = _AL; printf("%d", m); }""",
        "3",
    ),
}


@pytest.mark.parametrize(("source", "output"), ACCEPTED.values(), ids=ACCEPTED)
def test_accepted(source, output, tmp_path):
    assert printed(tmp_path, f"#include <stdio.h>\n{source}", "LAB.CPP") == output


def test_a_struct_that_a_prototype_names_first(tmp_path):
    source = """#include <stdio.h>
    int add(struct b v);
    struct b { int x; };
    main() { struct b q; q.x = 3; printf("%d", add(q)); }
    int add(struct b v) { return v.x; }"""
    assert printed(tmp_path, source) == "3"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("class a { enum { U = 4 }; }; main() { return a::U; }", "private"),
        ("class a { struct n { int x; }; int y; }; main() { a::n v; a w; return w.y; }", "'y' is a private"),
        ("struct a { struct n {}; }; struct b { struct n {}; }; main() { n v; }", "unknown type name 'n'"),
        ("main() { char *p = 0; return p == 5; }", "comparison between pointer and integer"),
    ],
)
def test_still_refused(source, cause, tmp_path):
    with pytest.raises(CompileError, match=cause):
        printed(tmp_path, source, "LAB.CPP")


def test_a_variable_named_cpu_is_not_the_registers(tmp_path):
    (tmp_path / "OTHER.C").write_text("int cpu = 5, cpu_ = 1; int more() { return cpu + cpu_; }")
    source = """#include <stdio.h>
    main() { int cpu = 2, k; asm mov bx, cpu; asm mov k, bx;
    _AX = 3; cpu += _AX; printf("%d %d %d", k, cpu, more()); }"""
    assert printed(tmp_path, source, link=[tmp_path / "OTHER.C"]) == "2 5 6"
