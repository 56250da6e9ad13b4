"""Corners of C and C++ where a shorter port would be wrong. Each output is what the real compilers print."""

import pytest
from c_support import printed

GLOBALS = """#include <stdio.h>
char c = -56; unsigned char u = 200; int yes = 1, big = 258, row[300];
struct { unsigned bits : 3; } s;
typedef enum { STOP, UP } way;
"""


@pytest.mark.parametrize(
    ("body", "output"),
    [
        ('printf("%d %d %d %d", c == u, c < u, c | u, yes ? c : u);', "1 0 200 200"),
        ('printf("%d %d %d", c ^ u, (c & u) == c, c + u);', "0 1 144"),
        ('s.bits = 7; n = 1 + (yes && s.bits++ == 7); printf("%d %d", n, s.bits);', "2 0"),
        ('row[2] = 5; row[258] = 6; printf("%d", row[(char)big]);', "5"),
        ('for (i = 250; (char)i < 0; i++) n++; printf("%d", n);', "6"),
        ('for (w = 5; w < big; w += -1) n++; printf("%d", n);', "6"),
        ('{ enum way now = UP; printf("%d", now); }', "1"),
        ('row[i++] += 3; printf("%d %d %d", row[0], row[1], i);', "3 0 1"),
        ('for (i = 0; i <= (char)(big + 1) - 1; i++) n++; printf("%d", n);', "3"),
    ],
)
@pytest.mark.platform
def test_c(body, output, tmp_path):
    assert printed(tmp_path, f"{GLOBALS}main() {{ int i = 0, n = 0; unsigned w; {body} }}") == output


COUNT = "struct count { int n; count() { n = 0; } count &operator++() { n++; return *this; } int get() { return n; } };"


@pytest.mark.parametrize(
    ("before", "body", "output"),
    [
        (
            'struct own { int x; own(int a) { x = a; cout << "+"; } ~own() { cout << "-"; }'
            'void *operator new(size_t n) { cout << "new" << n; return malloc(n); }'
            'void operator delete(void *p) { cout << "del"; free(p); } };',
            "own *p = new own(3); cout << p->x; delete p;",
            "new2+3-del",
        ),
        (COUNT, "count c; c++; cout << c.n;", "1"),
        (COUNT, "const count c; cout << c.get();", "0"),
        (
            "struct name { int n; name() { n = 0; } name(const name &o) { n = o.n + 1; } };"
            "struct team { name all[2]; };",
            "team t; team u = t; cout << u.all[1].n;",
            "1",
        ),
        ("", "int *q = new int[3]; delete[3] q; int &r = 5; r++; cout << r;", "6"),
        (
            "template <class T, int N> struct stack { T a[N]; int size() { return N * 2; } };",
            "stack<int, 1 + 2> s; cout << s.size();",
            "6",
        ),
        (
            "template <class T> struct box { T v; }; template <class T> T open(box<T> &b) { return b.v; }",
            "box<int> b; b.v = 4; cout << open(b);",
            "4",
        ),
        ("struct area { int area; area(int a) { area = a * a; } };", "area one(3); cout << one.area;", "9"),
        ("#include <stdiostr.h>", 'printf("%d", 1);', "1"),
        ("star(x, y) { return x + y; }", "cout << star(1, 2);", "3"),
        (
            'struct loud { int n; loud(int a) { n = a; } ~loud() { cout << "~" << n; } int ok() { return n; } };',
            'if (loud(1).ok()) cout << "in";',
            "~1in",
        ),
    ],
)
@pytest.mark.platform
def test_cplusplus(before, body, output, tmp_path):
    source = f"#include <iostream.h>\n#include <stdlib.h>\n{before}\nvoid main() {{ {body} }}"
    assert printed(tmp_path, source, "LAB.CPP") == output
