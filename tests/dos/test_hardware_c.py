"""Handlers, registers, assembler and video memory, from C."""

import re
from contextlib import suppress

import pytest
from support import RECORDINGS, ROOT, assert_same_picture, rgb, shows_text

import bgi_compat as bgi
from bgi_compat import launch

EXAMPLES = re.findall(r"```(c|python)\n(.*?)```", (ROOT / "docs/hardware.md").read_text("utf-8"), re.DOTALL)


def play(path, keys="", **options):
    program = launch.load_c(path, compiler="3.0" if "asm" in path.read_text("utf-8") else "2.0")
    with bgi.headless(keys, seed=1, **options) as screen, suppress(SystemExit):
        program()
    return screen


@pytest.fixture
def run(tmp_path):
    def run(source, keys=""):
        (tmp_path / "LAB.C").write_text(source, "utf-8")
        return play(tmp_path / "LAB.C", keys).text()[0]

    return run


@pytest.mark.parametrize("path", sorted((RECORDINGS / "pc").glob("*.c")), ids=lambda path: path.stem)
def test_a_program_leaves_turbo_cs_screen(path, capsys):
    assert_same_picture(path.stem, rgb(path.with_suffix(".png")), play(path).rgb())
    assert not capsys.readouterr().err


@pytest.mark.parametrize(("language", "source"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_in_the_docs_prints_what_its_comment_says(language, source, run):
    if language == "c":
        assert f"/* {run(source, '{HOLD LEFT}{HOLD SPACE}')} */" in source
    else:
        with bgi.headless() as screen:
            exec(source, {})
        assert source.endswith(f"  # {screen.text()[0]}\n")


@pytest.mark.parametrize(
    ("instruction", "cause"),
    [
        ("fsqrt", "'fsqrt'"), ("call far ptr f", "'call'"), ("mov eax, 1", "386"), ("mov ax, [bp-2]", "stack frame"),
        ("mov al, bx", "a byte"), ("inc es:[di]", "byte ptr"), ("mov ax, 12g", "not a number"), ("add ax", "two"),
        ("rep", "stosb"), ("mov 5, ax", "cannot be stored"), ("jmp [bx]", "label"), ("les di, 5", "variable"),
    ],
)  # fmt: skip
def test_an_instruction_that_cannot_run_is_named_with_its_line(instruction, cause, run):
    with pytest.raises(launch.CompileError, match=rf"LAB.C:3: .*{re.escape(cause)}"):
        run(f"main()\n{{\nasm {instruction}\n}}\n")


@pytest.mark.parametrize(("lines", "cause"), [("xor bx, bx; div bx", "Divide error"), ("pop ax", "pops more")])
def test_a_fault_in_assembler_names_its_line(lines, cause, run, capsys):
    run(f"main()\n{{\nasm {{ {lines} }}\n}}\n")
    assert re.search(f"LAB.C:3: .*{cause}", capsys.readouterr().err)


def test_assembler_reads_and_writes_pointers_as_offset_and_segment(run):
    source = """char far *p; int main() {
        asm { mov word ptr p, 2; mov word ptr p + 2, 0B800h; les di, p; mov byte ptr es:[di-2], ',' }
        *p = '!'; }"""
    assert run(source) == ",!"


def test_a_copy_onto_itself_repeats_and_outs_loads_the_dac(run):
    source = """#include <dos.h>
        char text[] = "ab------", levels[] = {1, 2, 3};
        int main() {
            asm { mov ax, seg text; mov ds, ax; mov es, ax; lea si, text; lea di, text + 2; mov cx, 6; rep movsb
                  mov dx, 3C8h; mov al, 9; out dx, al; inc dx
                  mov ax, seg levels; mov ds, ax; mov si, offset levels; mov cx, 3; rep outsb }
            outportb(0x3C7, 9); inportb(0x3C9);
            printf("%s %d", text, inportb(0x3C9)); }"""
    assert run(source) == "abababab 2"


def test_a_program_can_look_for_the_mouse_driver_by_its_vector(run, capsys):
    source = """#include <dos.h>
        main() { long address = (long)getvect(0x33); unsigned char far *code = (unsigned char far *)getvect(0x33);
            printf("%d %d", address && *(unsigned char far *)address != 0xCF, code && *code != 0xCF); }"""
    assert (run(source), capsys.readouterr().err) == ("1 1", "")


def test_a_handler_may_take_the_registers(run, capsys):
    source = """#include <dos.h>
        void interrupt show(bp, di, si, ds, es, dx, cx, bx) { printf("%d", bx); }
        main() { setvect(0x60, show); _BX = 5; geninterrupt(0x60); }"""
    assert run(source) == "5" and "cannot change" in capsys.readouterr().err


def test_the_clock_is_set_for_the_program_alone(run):
    source = """#include <dos.h>
        main() { struct date d = {1999, 31, 12}; struct time t = {59, 23, 0, 59}; struct dosdate_t later;
            setdate(&d); settime(&t); delay(2000); _dos_getdate(&later); gettime(&t);
            printf("%d-%d-%d %d %d:%d:%d", later.year, later.month, later.day, later.dayofweek,
                t.ti_hour, t.ti_min, t.ti_sec); }"""
    assert run(source) == "2000-1-1 6 0:0:1"


def test_bios_h_and_dos_calls_with_pointers(run):
    source = """#include <bios.h>
        #include <dos.h>
        main() { long ticks = 70000; _bios_timeofday(_TIME_SETCLOCK, &ticks); bdosptr(9, "DOS $", 0);
            printf("%ld %d %d %d", biostime(0, 0), biosmemory(), _osmajor, bioskey(0)); }"""
    assert run(source, "{F11}") == "DOS 70000 640 5 -31488"


def test_tetris_moves_and_hurries_with_two_keys_held():
    def piece_box(keys):
        rows, columns = play(ROOT / "examples/TETRIS.C", keys, time_limit=0.8).pixels()[20:460, 210:430].nonzero()
        return columns.min() // 22, rows.min() // 22

    assert piece_box("") == (4, 1)
    assert piece_box("{HOLD LEFT}{HOLD DOWN}") == (0, 14)


def test_tetris_clears_full_lines():
    arrows = str.maketrans({"L": "{LEFT}", "R": "{RIGHT}", "U": "{UP}"})
    screen = play(ROOT / "examples/TETRIS.C", " LL ULLLL RRR UUR UUURRRRR ULL ".translate(arrows), time_limit=5)
    assert shows_text(screen.rgb(), "Lines 2")


def test_tetris_ends_when_the_well_is_full():
    assert shows_text(play(ROOT / "examples/TETRIS.C", " " * 20, time_limit=4).rgb(), "GAME OVER")


def test_the_plasma_moves():
    first, later = (play(ROOT / "examples/PLASMA.C", time_limit=seconds).rgb() for seconds in (0.05, 0.3))
    assert first.shape == (200, 320, 3) and (first != later).any(axis=2).mean() > 0.9


def test_loops_that_do_not_wait_for_a_handler_take_no_time(tmp_path):
    source = """#include <dos.h>
    int parts = 4, stop;
    void interrupt key() { parts++; stop = 1; }
    main() { int i, rounds = 0; setvect(9, key);
        while (!stop) { for (i = 0; i < parts; i++) printf("x"); delay(100); if (++rounds == 5) break; } }"""
    (tmp_path / "LAB.C").write_text(source, "utf-8")
    assert play(tmp_path / "LAB.C").seconds() == pytest.approx(0.5)
