"""Files, as stdio.h, io.h and dir.h reach them."""

import contextlib

import pytest
from c_support import pc, shown

from bgi_compat import headless, launch
from bgi_compat.c import NULL, Char, array, read_bytes
from bgi_compat.include import dir as folders, dirent, io, stdio, stdlib
from bgi_compat.include.errno import EBADF, ENOENT, errno
from bgi_compat.include.fcntl import O_BINARY, O_CREAT, O_EXCL, O_RDWR
from bgi_compat.include.sys_stat import S_IFREG, fstat, stat, struct_stat
from bgi_compat.libc import files
from bgi_compat.pc import machine
from bgi_compat.pc.drive import Drive

pytestmark = pytest.mark.platform


@pytest.fixture
def root(tmp_path):
    (tmp_path / "c").mkdir()
    with pc("typed\r"):
        machine.current.drive = Drive(tmp_path / "c")
        yield tmp_path / "c"


def lines(path):
    file, buffer = stdio.fopen(path, "r"), array(Char, 20)
    return [str(buffer) for _ in iter(lambda: stdio.fgets(buffer, 20, file), NULL)]


def test_text_reaches_the_disk_with_dos_line_ends_when_it_is_flushed_or_the_program_ends(root):
    stdio.fprintf(first := stdio.fopen("a.txt", "w"), "one %d\n", 1)
    assert (lines("a.txt"), stdio.ftell(first), stdio.fflush(first), lines("a.txt")) == ([], 7, 0, ["one 1\n"])
    stdio.fputs("two\n", stdio.fopen("C:\\A.TXT", "a"))
    stdio.fputs("three\n", stdio.fopen("/a.txt", "ab"))
    with pytest.raises(SystemExit):
        stdlib.exit(0)
    assert (root / "a.txt").read_bytes() == b"one 1\r\ntwo\r\nthree\n"


@pytest.mark.parametrize("saved", [b"a\nb\n", b"a\r\nb\r\n", b"\xef\xbb\xbfa\r\nb\r\n", b"a\r\nb\r\n\x1arest"])
def test_text_reads_the_same_however_it_was_saved(root, saved):
    (root / "a.txt").write_bytes(saved)
    assert lines("a.txt") == ["a\n", "b\n"]


def test_a_record_is_updated_in_place(root):
    (root / "a.dat").write_bytes(b"\r\n\x1a" + bytes(range(256)) * 3)
    file, record = stdio.fopen("a.dat", "rb+"), array(Char, 800)
    assert (stdio.fread(record, 3, 1, file), read_bytes(record, 3), stdio.ftell(file)) == (1, b"\r\n\x1a", 3)
    assert (stdio.fseek(file, -2, stdio.SEEK_CUR), stdio.fwrite("xy", 1, 2, file), stdio.getw(file)) == (0, 2, 256)
    assert (stdio.ungetc(7, file), stdio.getc(file), stdio.feof(file)) == (7, 7, 0)
    assert (stdio.fread(record, 100, 8, file), stdio.feof(file)) == (7, 32)
    assert (stdio.fseek(file, -1, stdio.SEEK_SET), stdio.putc(0, stdio.fopen("a.dat", "r"))) == (-1, -1)
    assert (root / "a.dat").read_bytes()[:4] == b"\rxy\0"


@pytest.mark.parametrize("ending", ["getch()", "n = 1 / n", "abort()"])
def test_nothing_written_is_lost_however_a_program_ends(tmp_path, ending):
    source = f'#include <stdio.h>\nint n; main() {{ fputs("kept", fopen("out", "w")); {ending}; }}'
    (tmp_path / "a.c").write_text(source)
    with headless(), contextlib.suppress(SystemExit):
        launch.load_c(tmp_path / "a.c")()
    assert (tmp_path / "out").read_text() == "kept"


def test_handles(root):
    handle, facts, buffer = io.open("a", O_RDWR | O_CREAT | O_BINARY, 0), struct_stat(), array(Char, 9)
    assert (handle, io.write(handle, "a\nb", 3), io.eof(handle), io.lseek(handle, 1, 0)) == (5, 3, 1, 1)
    assert (io.read(handle, buffer, 8), str(buffer), io.read(handle, buffer, 8)) == (2, "\nb", 0)
    assert (fstat(handle, facts), facts.st_size, stat("A", facts), facts.st_mode & S_IFREG != 0) == (0, 3, 0, True)
    assert (io.close(handle), io.close(handle), errno[0]) == (0, -1, EBADF)
    assert (io.open("a", O_RDWR | O_CREAT | O_EXCL), io.access("a", 0), io.access("b", 0)) == (-1, 0, -1)


def test_a_failed_fopen_is_null_and_using_it_warns(root, capsys):
    file = stdio.fopen("absent", "r")
    assert (file, errno[0], stdio.getc(file), stdio.fclose(file)) == (NULL, ENOENT, -1, -1)
    stdio.perror("absent")
    assert shown() == "absent: No such file or directory"
    assert "no successful fopen" in capsys.readouterr().err


def test_there_are_as_many_handles_as_in_dos(root):
    (root / "kept").write_text("kept")
    assert all(stdio.fopen("kept", "r") for _ in range(15))
    assert (stdio.fopen("kept", "w"), stdio.fcloseall(), lines("kept")) == (NULL, 15, ["kept"])


def test_devices_and_redirection(root):
    for name in ("con", "nul", "prn"):
        stdio.fputs(name + "\n", stdio.fopen(name, "w"))
    assert (stdio.getc(stdio.fopen("CON", "r")), shown(), list(root.iterdir())) == (ord("t"), "con\ntyped", [])
    assert stdio.freopen("log", "w", stdio.stdout) is stdio.stdout
    stdio.puts("logged")
    stdio.fclose(stdio.stdout)
    assert lines("log") == ["logged\n"]


def test_rename_replaces_nothing(root):
    (root / "a").write_text("a")
    (root / "b").write_text("b")
    assert (stdio.rename("a", "B"), stdio.remove("B"), stdio.rename("a", "b"), lines("b")) == (-1, 0, 0, ["a"])


def test_no_call_leaves_the_drive(root):
    outside = root.parent / "outside"
    outside.write_text("safe")
    (root / "inside").write_text("")
    for path in ("..\\outside", "\\..\\outside", str(outside)):
        assert (stdio.fopen(path, "r"), stdio.remove(path), stdio.rename(path, "b")) == (NULL, -1, -1)
        stdio.fclose(stdio.fopen(path, "w"))  # it is made on the drive, without its leading folders
        assert (stdio.rename("inside", path + "2"), stdio.rename("outside2", "inside")) == (0, 0)
        assert (stdio.remove("outside"), folders.mkdir(path), folders.rmdir("outside")) == (0, 0, 0)
    assert (folders.chdir(".."), folders.rmdir("\\"), folders.findfirst("..\\*.*", folders.ffblk(), 0)) == (-1, -1, -1)
    assert (outside.read_text(), sorted(root.parent.iterdir())) == ("safe", [root, outside])


def test_the_disk_has_an_end(root, capsys):
    file = stdio.fopen("big", "wb")
    stdio.fseek(file, files.LARGEST_FILE, stdio.SEEK_SET)
    assert (stdio.putc(0, file), stdio.ferror(file), (root / "big").stat().st_size) == (-1, 16, 0)
    assert "the disk is full" in capsys.readouterr().err


def test_folders(root):
    def matches(pattern, attributes=0):
        found, names = folders.ffblk(), []
        done = folders.findfirst(pattern, found, attributes)
        while not done:
            names.append(str(found.ff_name))
            done = folders.findnext(found)
        return names

    for name in ("a.c", "ab.cpp", "readme"):
        (root / name).write_text("")
    assert (folders.mkdir("sub"), folders.chdir("SUB"), str(folders.getcwd(NULL, 80))) == (0, 0, "C:\\SUB")
    assert [matches("..\\*.c"), matches("\\a?.*"), matches("*.*")] == [["A.C"], ["A.C", "AB.CPP"], []]
    assert matches("c:\\*", 0x10) == ["README", "SUB"]
    assert str(folders.searchpath("readme")) == "C:\\README"
    assert (folders.rmdir("\\sub"), folders.chdir("\\"), folders.rmdir("sub")) == (-1, 0, 0)


def test_a_folder_is_read_name_by_name(root):
    (root / "sub").mkdir()
    (root / "sub/a.txt").write_text("")
    folder = dirent.opendir("sub")
    assert [str(entry.d_name) for entry in iter(lambda: dirent.readdir(folder), NULL)] == [".", "..", "A.TXT"]
    dirent.rewinddir(folder)
    assert (str(dirent.readdir(folder).d_name), dirent.closedir(folder), dirent.opendir("..")) == (".", 0, NULL)


def test_a_file_can_be_made_read_only(root):
    (root / "a").write_text("")
    assert (io._chmod("a", 0), io._chmod("a", 1, 1), io.chmod("a", 0x80), io._chmod("a", 0)) == (0x20, 0x21, 0, 0x20)


def test_paths_split_and_merge(root):
    parts, path = [array(Char, 20) for _ in range(4)], array(Char, 80)
    assert folders.fnsplit("c:\\tc\\a*.c", *parts) == 31
    assert [str(part) for part in parts] == ["c:", "\\tc\\", "a*", ".c"]
    folders.fnmerge(path, "d", "tc", parts[2], "h")
    assert str(path) == "d:tc\\a*.h"
