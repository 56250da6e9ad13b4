"""From a folder or a project file to the program's sources and headers."""

import os
import struct

import pytest
from c_support import play
from hypothesis import given, strategies as st

from bgi_compat.launch import CompileError
from bgi_compat.translator.project import find_project
from bgi_compat.translator.project.project_file import read_project_file
from bgi_compat.translator.project.tree import Tree

pytestmark = pytest.mark.platform

MAIN = "int main() { return draw(); }"
DRAW = "int draw() { return 1; }"
COMPILER = {f"INCLUDE/{name}.H": "" for name in ("STDIO", "STDLIB", "CONIO", "DOS", "STRING")} | {"LIB/CS.LIB": ""}
links = pytest.mark.skipif(os.name == "nt", reason="links need a privilege")


@pytest.fixture
def lay(tmp_path):
    """Write files below a folder, and return that folder."""

    def write(files, below="game"):
        for name, text in files.items():
            (path := tmp_path / below / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return (tmp_path / below).resolve()

    return write


def record(kind, body):
    return struct.pack("<HH", kind, len(body)) + body


def binary(*files, include="", defines="", unsigned=False, cplusplus=False):
    """Return a project file as Turbo C++ saves it, with leftovers after each name and in the last entry."""
    options = record(0x104, bytes([unsigned])) + record(0x12E, include.encode().ljust(128, b"\0"))
    options += record(0x12B, bytes([cplusplus])) + record(0x133, defines.encode() + b"\0old") + record(0xFFFF, b"")
    entries = b"".join((bytes(20) + name.encode() + b"\0").ljust(108, b"x") for name in (*files, "FILLER.C"))
    head = b"Turbo C Project File \x1a".ljust(32, b"\0")
    return head + record(0x32, options) + record(0x35, entries) + record(0xFFFF, b"")


def names(project):
    return [path.relative_to(project.drive).as_posix() for path in project.sources]


def refusal(path, **flags):
    with pytest.raises(CompileError) as caught:
        find_project(path, **flags)
    return str(caught.value)


@pytest.mark.parametrize(
    "listing",
    ["main\ndraw",
     "MAIN.C (a.h, b.h)\r\n\r\n  draw.c(a.h\r\n b.h)\r\negavga.obj\r\nC:\\TC\\LIB\\GRAPHICS.LIB\r\n\x1ajunk",
     "\ufeffc:\\work\\main\r..\\work\\DRAW.OBJ\rmain.c\rdraw.h"],
)  # fmt: skip
def test_a_text_project_file(lay, listing):
    root = lay({"Main.c": MAIN, "draw.c": DRAW, "OLD.C": MAIN, "G.PRJ": listing})
    for project in find_project(root / "G.PRJ"), find_project(root):
        assert (names(project), project.compiler, project.warnings) == (["Main.c", "draw.c"], None, ())


def test_a_binary_project_file(lay):
    listing = binary("SOURCE\\MAIN.C", "SOURCE\\NAVIGA~1.C", include="C:\\TC\\INCLUDE;C:\\CODE\\HEAD", defines="A; B=2")
    files = {"source/main.c": MAIN, "source/navigation.c": DRAW, "HEAD/a.h": "", "source/old/a.h": ""}
    root = lay(files | {"source/G.PRJ": listing})
    project = find_project(root, defines=["B=3"])
    assert names(project) == ["source/main.c", "source/navigation.c"]
    assert (project.folder, project.compiler, project.defines) == (root / "source", "3.0", ("A", "B=3"))
    assert project.find_header("A.H", project.sources[0]) == root / "HEAD/a.h"


def test_what_is_left_out_or_replaced_is_told(lay):
    root = lay({"src/main.c": MAIN, "G.PRJ": binary("MAIN.C", "SOUND.LIB", unsigned=True)})
    project = find_project(root / "G.PRJ")
    assert names(project) == ["src/main.c"] and project.machine_code == ("SOUND.LIB",)
    assert all(word in each for word, each in zip(("main.c", "SOUND.LIB", "unsigned"), project.warnings, strict=True))


@pytest.mark.parametrize(
    ("listing", "cause"),
    [("main\ngone\nlost.cpp", "gone.C, lost.cpp, which cannot be found"), ("main\nfast.asm", "fast.asm, which G.PRJ"),
     ("", "lists no .C"), ('<?xml version="1.0"?>', "G.PRJ:1:"), ("main".encode("utf-16"), "UTF-16"),
     (binary("MAIN.C")[:-30], "cut short"), (binary()[:25], "cut short"), (binary("MAIN.C", defines="A\nB"), "damaged"),
     ("main\n" * 1001, "1,000 files"), (" " * (1 << 21), "1 MB")],
    ids=range(10),
)  # fmt: skip
def test_a_bad_project_file_is_refused_with_the_cause(lay, listing, cause):
    assert cause in refusal(lay({"MAIN.C": MAIN, "G.PRJ": listing}) / "G.PRJ")


@given(st.integers(0, 450), st.binary(max_size=4), st.integers(0, 500))
def test_a_damaged_project_file_is_read_or_refused(tmp_path, at, noise, length):
    data = binary("MAIN.C", include="HEAD", defines="A")
    (tmp_path / "G.PRJ").write_bytes((data[:at] + noise + data[at + len(noise) :])[:length])
    try:
        assert all(read_project_file(tmp_path / "G.PRJ").files)
    except CompileError as error:
        assert "G.PRJ" in str(error)


def test_a_project_file_never_leads_off_the_drive(lay, tmp_path):
    outside = lay({"secret.c": DRAW, "secret.h": ""}, below="outside")
    for name in "..\\outside\\secret.c", str(outside / "secret.c"), "\\..\\outside\\secret":
        assert "cannot be found" in refusal(lay({"MAIN.C": MAIN, "G.PRJ": f"main\n{name}"}) / "G.PRJ")
    project = find_project(lay({"G.PRJ": binary("MAIN.C", include="..\\outside;..")}))
    for name in "secret.h", "..\\outside\\secret.h", str(outside / "secret.h"):
        assert project.find_header(name, project.sources[0]) is None


@links
def test_links_never_lead_off_the_drive(lay):
    outside, root = lay({"draw.c": DRAW, "a.h": "", "X.PRJ": "main"}, below="outside"), lay({"MAIN.C": MAIN})
    for name in "draw.c", "a.h", "X.PRJ":
        (root / name).symlink_to(outside / name)
    (root / "more").symlink_to(outside)
    (root / "again").symlink_to(root)
    os.mkfifo(root / "pipe.c")
    project = find_project(root)
    assert names(project) == ["MAIN.C"] and not project.find_header("a.h", root / "MAIN.C")
    assert "leads out" in refusal(root / "X.PRJ")


def test_a_folder_has_the_sources_around_its_main(lay):
    root = lay({
        "src/MAIN.C": '#include "part.c"\nint unused(void);\nextern int size;\nvoid main(n) int n; { draw(size); }',
        "src/PART.C": "int part() {}", "src/SPARE.C": "/* main() {} */\n#if 0\nmain() {}\n#endif\nspare() {}",
        "src/HZK16.C": bytes(100), "lib/DRAW.C": DRAW, "lib/DRAW copy.C": DRAW, "data/SIZE.C": "int n, size = 3;",
        "old/UNUSED.C": "int unused(void) {}", "BGI/BGIDEMO.C": MAIN, ".git/MAIN.C": MAIN,
    })  # fmt: skip
    project = find_project(root)
    assert (names(project), project.folder) == (["src/MAIN.C", "data/SIZE.C", "lib/DRAW.C", "src/SPARE.C"], root)


def test_a_copy_beside_the_main_is_left_out_with_a_warning(lay):
    project = find_project(lay({"MAIN.C": MAIN, "DRAW.C": DRAW, "DRAW2.C": DRAW}))
    assert names(project) == ["MAIN.C", "DRAW.C"] and "DRAW2.C is left out" in project.warnings[0]


def test_methods_and_overloads_are_found(lay):
    files = {"a/BALL.CPP": "Ball :: Ball() {}", "b/F.CPP": "void f(int n) {}", "b/G.CPP": "void f(char *s) {}"}
    assert names(find_project(lay({"M.CPP": "int main() { Ball b; f(1); }", **files}))) == ["M.CPP", *files]


def test_the_current_folder_is_where_the_data_is(lay):
    root = lay({"src/MAIN.C": 'main() { fopen("words.txt", "r"); }', "src/WORDS.TXT": ""})
    assert find_project(root).folder == root / "src"
    assert find_project(lay({"WORDS.TXT": ""})).folder == root


def test_several_programs_are_listed_and_main_chooses(lay):
    root = lay({"ONE.C": MAIN, "TWO.C": "main() {}", "DRAW.C": DRAW})
    assert refusal(root).split("\n")[1:] == ["    ONE.C", "    TWO.C"]
    assert [names(find_project(root, main=name)) for name in ("one.c", "TWO.C")] == [["ONE.C", "DRAW.C"], ["TWO.C"]]
    lay({"A.PRJ": "one\ndraw", "B.PRJ": "two", "LIBRARY.PRJ": "draw"})
    assert refusal(root).split("\n")[1:] == ["    A.PRJ", "    B.PRJ"]
    assert names(find_project(root, main="B.PRJ")) == ["TWO.C"]
    assert "--main" in refusal(root, main="..\\ONE.C")


def test_another_programs_project_file_is_passed_over(lay):
    project = find_project(lay({"MAIN.C": MAIN, "EMPTY.PRJ": binary(), "OTHER.PRJ": "other"}))
    assert names(project) == ["MAIN.C"] and len(project.warnings) == 2
    assert "gone.C" in refusal(lay({"OWN.PRJ": "main\ngone"}))


@pytest.mark.parametrize("compiler", ["BORLANDC", "disk/tc", "TURBOC3", "any name"])
def test_a_bundled_compiler_is_no_part_of_the_program(lay, compiler):
    theirs = {"EXAMPLES/DEMO.C": MAIN, "EXAMPLES/DEMO.PRJ": "demo", "INCLUDE/OWL.H": "", **COMPILER}
    root = lay({"MAIN.C": MAIN} | {f"{compiler}/{name}": text for name, text in theirs.items()})
    project = find_project(root)
    assert names(project) == ["MAIN.C"]
    assert not any(project.find_header(name, root / "MAIN.C") for name in ("owl.h", f"{compiler}/include/stdio.h"))


def test_a_program_that_was_saved_in_the_compilers_folder(lay):
    files = {"BIN/MAIN.C": MAIN, "MINE/A.H": "", "EXAMPLES/DEMO.C": MAIN, "INCLUDE/OWL.H": "", **COMPILER}
    project = find_project(root := lay({f"TC/{name}": text for name, text in files.items()}))
    assert names(project) == ["TC/BIN/MAIN.C"]
    assert [project.find_header(name, project.sources[0]) for name in ("a.h", "owl.h")] == [root / "TC/MINE/A.H", None]


def test_the_nearest_header_is_found(lay):
    headers = ["src/a.h", "src/h/a.h", "src/h/b.h", "head/b.h", "head/c.h", "old/head/c.h", "old/navigation.h"]
    root = lay({"src/MAIN.C": MAIN} | dict.fromkeys(headers, ""))
    project = find_project(root)
    asked = "A.H", "b.h", "c:\\code\\head\\b.h", "c.h", "naviga~1.h", "navigati.h"
    found = [project.find_header(name, root / "src/MAIN.C").relative_to(root).as_posix() for name in asked]
    assert found == ["src/a.h", "src/h/b.h", "head/b.h", "head/c.h", "old/navigation.h", "old/navigation.h"]


def test_the_library_comes_before_a_stray_header_of_its_name(lay):
    root = lay({"MAIN.C": MAIN, "win/graphics.h": "", "time.h": ""})
    project = find_project(root)
    found = [project.find_header(name, root / "MAIN.C") for name in ("graphics.h", "time.h")]
    assert found == [None, root / "time.h"]


def test_a_folder_named_with_i_may_be_off_the_drive_but_leads_no_further(lay):
    shared = lay({"shared/a.h": "", "shared/sub/b.h": "", "secret.h": ""}, below="outside") / "shared"
    project = find_project(lay({"MAIN.C": MAIN, "far/a.h": ""}), includes=[shared])
    assert project.find_header("a.h", project.sources[0]) == shared / "a.h"
    assert project.find_header("..\\a.h", shared / "sub/b.h") == shared / "a.h"
    assert project.find_header("..\\secret.h", shared / "a.h") is None


@pytest.mark.parametrize(
    ("files", "cause"),
    [({"README": ""}, "no .PRJ, .C or .CPP"), ({"DRAW.C": DRAW}, "function main"), ({"GAME.ASM": ""}, "GAME.ASM is an"),
     ({"__main__.py": ""}, "name its __main__.py"), ({f"{n}.C": "" for n in range(11)}, "more than 10 files")],
)  # fmt: skip
def test_a_folder_without_a_program_is_refused(lay, files, cause, monkeypatch):
    monkeypatch.setattr(Tree, "MOST_ENTRIES", 10)
    assert cause in refusal(lay(files))


@pytest.mark.parametrize(
    ("include", "code"), [(r"C:\BORLANDC\INCLUDE", 1), (r".;D:\BC3.1\INCLUDE", 1), (r"C:\TC\INCLUDE", 2)]
)
def test_the_include_folder_tells_borland_cplusplus(lay, include, code):
    source = "#if __BORLANDC__ == 0x410\nmain() { return 1; }\n#else\nmain() { return 2; }\n#endif"
    assert play(lay({"A.C": source, "A.PRJ": binary("A.C", include=include)}))[1] == code


def test_cplusplus_always(lay):
    for cplusplus, size in (False, 2), (True, 1):
        folder = lay({"A.C": "main() { return sizeof('a'); }", "A.PRJ": binary("A.C", cplusplus=cplusplus)})
        assert play(folder)[1] == size


def test_a_dosbox_kit_is_not_the_compiler(lay):
    main = "main() {}"
    folder = lay({"BC31/DISK_C/GAME/A.C": main, "BC31/DISK_C/BORLANDC/BIN/NONAME.C": main})
    assert names(find_project(folder)) == ["BC31/DISK_C/GAME/A.C"]
