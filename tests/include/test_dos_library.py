"""Borland's calls for files, drives, memory and the environment, from C source."""

import os

import pytest
from c_support import printed

pytestmark = pytest.mark.platform

HEADERS = "stdio stdlib string errno io fcntl share dir dos malloc locale time sys/stat".split()


@pytest.fixture
def shows(tmp_path):
    """Run statements as the body of a C main, in which I(x) prints an int and S(x) a string."""

    def run(body, **options):
        source = "".join(f"#include <{name}.h>\n" for name in HEADERS)
        source += '#define I(x) printf("%d ", x)\n#define S(x) printf("[%s] ", x)\n'
        source += f"main() {{ char a[90], b[90], c[90], d[90]; int h, g; unsigned u, v; {{ {body} }} }}"
        return printed(tmp_path, source, compiler="3.0", **options)

    return run


def test_the_command_line_and_the_environment(shows):
    body = 'I(_argc); S(_argv[0]); S(_argv[2]); I(!_argv[3]); putenv("A=1"); S(environ[2]); I(!environ[3]);'
    assert shows(body, arguments=["x", "y z"]) == r"3 [C:\LAB.EXE] [y z] 1 [A=1] 1"


def test_searching_a_path(shows, tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/x.txt").touch()
    body = r"""S(searchpath("x.txt")); putenv("PATH=C:\\NO;C:\\BIN"); S(searchpath("x.txt"));
        _searchenv("x.txt", "PATH", a); S(a); _searchenv("x.txt", "LIB", a); S(a);"""
    assert shows(body) == r"[(null)] [C:\BIN\X.TXT] [C:\BIN\X.TXT] []"


def test_the_parts_of_a_path(shows):
    body = r"""_splitpath("c:\\a/b\\longfilename.text", a, b, c, d); S(a); S(b); S(c); S(d);
        _makepath(a, "c", "x", "y", "z"); S(a); I(_MAX_PATH);"""
    assert shows(body) == r"[c:] [\a/b\] [longfile] [.tex] [c:x\y.z] 80"


def test_full_paths(shows):
    body = r"""S(_fullpath(a, "..\\q", 80)); S(_fullpath(a, "abcdef", 5)); S(_fullpath(a, "d:x", 80));
        mkdir("sub"); chdir("sub"); S(_fullpath(NULL, "x\\..\\y", 0)); S(_fullpath(a, "\\y", 80));
        S(_getdcwd(3, a, 80)); I(_getdrive()); I(_chdrive(9));"""
    assert shows(body) == r"[(null)] [(null)] [D:\x] [C:\SUB\y] [C:\y] [C:\SUB] 3 -1"


def test_far_strings_and_memory(shows):
    body = """char far *p = _fmalloc(20), *q; _fstrcpy(p, "ab"); _fstrncat(p, "cdef", 2); q = _fstrdup(p);
        S(_fstrupr(q)); I(_fstrlen(p)); I(_fstricmp(p, q)); I(_fmemcmp(p, q, 1)); S(_fstrchr(p, 'c'));
        S(_fstrtok(p, "c")); _fsetmem(q, 2, '*'); S(q); _ffree(p); I(strxfrm(a, "hello", 3)); S(a);
        printf("%lx %lx", _lrotl(0x80000001L, 4), _lrotr(1L, 1));"""
    assert shows(body) == "[ABCD] 4 0 32 [cd] [ab] [**CD] 5 [he] 18 80000000"


def test_walking_and_checking_the_heap(shows):
    body = """struct heapinfo info; struct farheapinfo far_info; char *p, *q;
        I(heapcheck()); p = malloc(12); free(malloc(100)); q = farmalloc(13L); info.ptr = far_info.ptr = NULL;
        while ((h = heapwalk(&info)) == _HEAPOK) printf("%d:%lu:%d ", info.ptr == p, info.size, info.in_use);
        I(h); I(farheapwalk(&far_info)); I(heapchecknode(q)); I(heapchecknode(a));
        q[20] = 1; I(heapcheck()); p[12] = 1; I(farheapcheck());"""
    assert shows(body) == "1 1:16:1 0:32:1 5 2 4 -2 2 -1"


def test_memory_by_paragraphs(shows):
    body = """I(_dos_allocmem(0xFFFF, &v)); I(v > 4000); I(allocmem(v, &u)); pokeb(u + 1, 2, 7);
        I(((char far *)MK_FP(u, 0))[18]); I(freemem(u)); I(freemem(u));"""
    assert shows(body) == "8 1 -1 7 0 -1"


def test_duplicated_handles_share_a_file_until_the_last_is_closed(shows, tmp_path):
    body = """h = creat("x", S_IWRITE); I(g = dup(h)); write(h, "abc", 3); I((int)tell(g)); close(h);
        I(write(g, "d", 1)); I(write(h, "e", 1)); I(dup(15)); I(errno); I(dup2(g, g)); I(close(g));"""
    assert shows(body) == "6 3 1 -1 -1 6 0 0"
    assert (tmp_path / "x").read_bytes() == b"abcd"


def test_dup2_redirects_standard_output(shows, tmp_path):
    body = """h = creat("x", S_IWRITE); g = dup(1); dup2(h, 1); close(h); printf("file\\n");
        dup2(g, 1); close(g); printf("screen");"""
    assert shows(body) == "screen"
    assert (tmp_path / "x").read_bytes() == b"file\r\n"


def test_chsize_and_shared_opening(shows, tmp_path):
    (tmp_path / "x").write_bytes(b"abcdef")
    body = """h = sopen("x", O_RDWR, SH_DENYNO); I(chsize(h, 2L)); I(chsize(h, 4L)); I((int)tell(h));
        I(chsize(h, -1L)); I(chsize(h, 2000000000L)); close(h);
        I(chsize(open("x", O_RDONLY | O_DENYNONE), 0L)); I(errno); I(getc(_fsopen("x", "r", SH_DENYWR)));"""
    assert shows(body) == "0 0 0 -1 -1 -1 5 97"
    assert (tmp_path / "x").read_bytes() == b"ab\0\0"


def test_new_names(shows, tmp_path):
    body = """strcpy(a, "abXXXXXX"); S(mktemp(a)); close(creatnew(a, 0)); I(creatnew(a, 0)); I(errno);
        strcpy(b, "abXXXXXX"); S(mktemp(b)); strcpy(b, "abXX"); S(mktemp(b));
        b[0] = 0; close(creattemp(b, 0)); I(access(b, 0));"""
    assert shows(body) == "[abAA.AAA] -1 35 [abAA.AAB] [(null)] 0"


def test_fmode_is_the_default_of_a_file(shows, tmp_path):
    shows('_fmode = O_BINARY; fputs("\\n", fopen("b", "w")); fputs("\\n", fopen("t", "wt"));')
    assert [(tmp_path / name).read_bytes() for name in "bt"] == [b"\n", b"\r\n"]


def test_dos_calls_for_files_return_its_codes(shows):
    body = r"""I(_dos_creat("x", 0, &h)); I(_dos_write(h, "a\n", 2, &u)); I(_dos_close(h)); I(_dos_close(h));
        I(_dos_creatnew("x", 0, &h)); I(errno); I(_dos_open("no", O_RDONLY, &h)); _dos_open("x", O_RDONLY, &h);
        I(_dos_write(h, "a", 1, &u)); I(_dos_read(h, a, 80, &u)); I(u); _dos_close(h);
        _dos_setfileattr("x", _A_RDONLY); _dos_getfileattr("x", &u); I(u); _dos_setfileattr("x", _A_NORMAL);
        I(_dos_getfileattr("no", &u)); S(sys_errlist[errno]); I(_strerror("x")[1]);"""
    assert shows(body) == "0 0 0 6 80 35 2 5 0 2 33 2 [No such file or directory] 58"


def test_dos_findfirst(shows, tmp_path):
    (tmp_path / "one.dat").write_bytes(b"123")
    (tmp_path / "two.dat").mkdir()
    body = """struct find_t f;
        for (h = _dos_findfirst("*.dat", _A_SUBDIR, &f); !h; h = _dos_findnext(&f))
            printf("%s:%d:%ld ", f.name, f.attrib, f.size);
        I(h); I(_dos_findfirst("t*.*", _A_NORMAL, &f)); I(errno); I(_doserrno);"""
    assert shows(body) == "ONE.DAT:32:3 TWO.DAT:16:0 18 18 2 18"


def test_a_file_is_dated_by_the_pcs_clock(shows, tmp_path):
    body = """struct dosdate_t day = {16, 1, 1995}; struct dostime_t hour = {12, 30, 0, 0};
        struct ftime t; struct ffblk f; struct stat s;
        I(_dos_setdate(&day)); I(_dos_settime(&hour)); hour.hour = 25; I(_dos_settime(&hour));
        fclose(fopen("x", "w")); rename("x", "y"); h = open("y", O_RDWR); getftime(h, &t);
        I(t.ft_year); I(t.ft_month); I(t.ft_day); I(t.ft_hour); I(t.ft_min);
        findfirst("y", &f, 0); I(f.ff_fdate >> 9); stat("y", &s); printf("%.16s ", ctime(&s.st_mtime));
        t.ft_year = 10; I(setftime(h, &t)); _dos_getftime(h, &u, &v); I(u >> 9); I(_dos_setftime(h, 0, 0));"""
    assert shows(body) == "0 0 -1 15 1 16 12 30 15 Mon Jan 16 12:30 0 10 13"
    assert os.path.getmtime(tmp_path / "y") // (365.25 * 86400) == 20


def test_between_dos_and_unix_times(shows):
    body = """struct date day = {1995, 16, 1}; struct time hour = {30, 12, 0, 5}; time_t t = dostounix(&day, &hour);
        printf("%.19s ", ctime(&t)); unixtodos(t + 86400L, &day, &hour); I(day.da_day); I(hour.ti_min);
        stime(&t); getdate(&day); I(day.da_year);"""
    assert shows(body) == "Mon Jan 16 12:30:05 17 30 1995"


def test_the_size_of_the_drive(shows):
    body = """struct dfree f; struct diskfree_t k; getdfree(0, &f); I(_dos_getdiskfree(3, &k));
        I(f.df_avail == k.avail_clusters); printf("%ld ", (long)f.df_avail * f.df_bsec * f.df_sclus);
        getdfree(1, &f); I(f.df_sclus); I(_dos_getdiskfree(1, &k)); _dos_getdrive(&u); I(u);"""
    assert shows(body) == "0 1 262111744 -1 19 3"


def test_the_only_locale(shows):
    body = """struct lconv *l = localeconv(); S(setlocale(LC_ALL, NULL)); S(setlocale(LC_ALL, ""));
        S(setlocale(LC_TIME, "German")); S(l->decimal_point); S(l->currency_symbol); I(l->n_sign_posn); I(sizeof *l);"""
    assert shows(body) == "[C] [] [(null)] [.] [] 127 48"


def test_a_program_may_define_the_stacks_length_and_the_librarys_names(tmp_path):
    source = """#include <dos.h>
        extern unsigned _stklen = 9000;
        int failed() { hardretn(-1); return 2; }
        main() { harderr(failed); printf("%u %d", _stklen, dup(2, 3)); }
        dup(a, b) { return a * b; }"""
    assert printed(tmp_path, source) == "9000 6"


def test_a_missing_file_gets_one_line_and_a_probe_gets_none(tmp_path, capsys):
    source = r"""#include <fstream.h>
        #include <stdio.h>
        #include <io.h>
        #include <dir.h>
        #include <sys/stat.h>
        main() { ffblk f; struct stat s; access("p", 0); findfirst("p", &f, 0); stat("p", &s); fopen("new", "a");
            for (int i = 0; i < 4; i++) fopen(i % 2 ? "bmp/a.bmp" : "b.bmp", "rb");
            fopen("BMP\\A.BMP", "r+");
            ifstream in("c:\bmp"); }"""
    printed(tmp_path, source, "LAB.CPP")
    assert capsys.readouterr().err.splitlines() == [
        'LAB.CPP:7: warning: the file "b.bmp" is not on drive C:',
        'LAB.CPP:7: warning: the file "bmp/a.bmp" is not on drive C:',
        r'LAB.CPP:9: warning: the file "c:\x08mp" is not on drive C:',
    ]
