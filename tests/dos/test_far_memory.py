"""Far pointers, the far heap, stack frames, startup functions and the vector table, from C.

Where a test says "as recorded", Turbo C++ 3.0 or Borland C++ 3.1 printed the same in the large model.
"""

from contextlib import suppress

import pytest

import bgi_compat as bgi
from bgi_compat import launch

HEADERS = "#include <alloc.h>\n#include <dos.h>\n#include <stdio.h>\n#include <stdlib.h>\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(source, keys="", name="LAB.C", compiler="3.0", warning=""):
        (tmp_path / name).write_text(HEADERS + source, "utf-8")
        program = launch.load_c(tmp_path / name, compiler=compiler)
        with bgi.headless(keys, time_limit=10) as screen, suppress(SystemExit):
            program()
        told = capsys.readouterr().err
        assert warning in told if warning else not told
        return screen.text()[0]

    return run


def test_a_pointer_keeps_its_segment_in_memory_as_recorded(run):
    source = """union { char far *p; unsigned word[2]; long number; } u;
        main() { char far *q;
            u.p = MK_FP(0x40, 0x6C); printf("%lx %Fp ", u.number, u.p + 4);
            u.p = MK_FP(0xA000, 0xFFFF); u.p++; printf("%lx ", u.number);
            u.word[0] = 8; u.word[1] = 0xB80A; printf("%x ", FP_SEG(u.p));
            FP_SEG(q) = 0xB800; FP_OFF(q) = 4; printf("%Fp", q); }"""
    assert run(source) == "40006c 0040:0070 a0000000 b80a B800:0004"


@pytest.mark.parametrize(("compiler", "offset"), [("2.0", 8), ("3.0", 4)])
def test_a_far_block_starts_after_its_header_and_can_be_aligned(run, compiler, offset):
    source = """struct { char far *p; } kept;
        main() { char far *block = farmalloc(64016L);
            kept.p = MK_FP(FP_SEG(block) + 1, 0); kept.p[5] = 7; pokeb(FP_SEG(block), 0, 1);
            printf("%d %d %d", FP_OFF(block), FP_OFF(kept.p), block[21 - FP_OFF(block)]); }"""
    assert run(source, compiler=compiler) == f"{offset} 0 7"


def test_farcoreleft_follows_the_heap_as_recorded(run):
    source = """main() { unsigned long all = farcoreleft(); char far *small = farmalloc(100), far *large;
            printf("%lu ", all - farcoreleft()); large = farmalloc(33000L); printf("%lu ", all - coreleft());
            farfree(small); farfree(large); printf("%lu", all - farcoreleft()); }"""
    assert run(source) == "112 33120 0"


def test_a_freed_block_makes_room_though_it_is_still_pointed_at(run):
    source = """main() { char far *old = farmalloc(400000L), huge *all; long size;
            farfree(old); all = farmalloc(size = farcoreleft()); all[size - 1] = 9;
            printf("%d %d %lu", size > 500000L, peekb(FP_SEG(all + size - 1), FP_OFF(all + size - 1)), farcoreleft());
            printf(" %d", FP_SEG(all + size - 1) < 0xA000 && old); }"""
    assert run(source) == "1 9 0 1"


def test_pointers_beyond_640_kb_still_fit_in_four_bytes(run):
    source = """char far *blocks[40];
        main() { int i, sum = 0; long number;
            for (i = 0; i < 40; i++) { blocks[i] = farmalloc(60000L); blocks[i] += 50000U; *blocks[i] = i; }
            for (i = 0; i < 40; i++) { number = (long)blocks[i]; sum += *(char far *)number; }
            printf("%d %d", sum, peekb(FP_SEG(blocks[39]), FP_OFF(blocks[39]))); }"""
    assert run(source, warning="beyond the first 640 KB") == "780 39"


def test_assembler_finds_its_arguments_as_recorded(run):
    source = """struct P { int x, y; int get(int a); }; struct Big { int x, y, z; } big;
        int P::get(int a) { asm { les bx, [bp+6]; mov ax, es:[bx+2]; add ax, [bp+10] } return _AX; }
        void set(int &r, int v) { asm { les bx, [bp+6]; mov ax, [bp+10]; mov es:[bx], ax } }
        void fill(char far *p, char c, int n) { asm { les di, [bp+6]; mov ax, [bp+0Ah]; mov cx, [bp+12]; rep stosb } }
        long bump(int a, long n) { asm { add word ptr [bp+8], 1; adc word ptr [bp+10], 0; inc word ptr 6[bp] }
            return n + a; }
        int by_value(P p, int z) { asm { mov ax, [bp+8]; add ax, ss:[bp+10] } return _AX; }
        int near close_by(int a, int b) { asm { mov ax, [bp+4] } return _AX; }
        int pascal reversed(int a, int b) { asm { mov ax, [bp+6] } return _AX; }
        int short_pointer(int near *p, int b) { asm { mov ax, [bp+8] } return _AX; }
        Big made(int a) { int got; asm { mov ax, [bp+10]; mov got, ax } big.x = got; return big; }
        int main() { P p; p.x = 1; p.y = 20; int r = 0; char text[9] = "abcdefgh";
            set(r, 9); fill(text + 1, 'x', 3);
            printf("%d %d %s %ld %d ", p.get(3), r, text, bump(1, 65535L), by_value(p, 5));
            printf("%d %d %d %d", close_by(1, 2), reversed(1, 2), short_pointer(0, 4), made(7).x); return 0; }"""
    assert run(source, name="LAB.CPP") == "23 9 axxxefgh 65538 25 1 2 4 7"


def test_a_program_for_the_small_model_is_known_by_its_frames(run):
    source = """void store(int *p, int n) { asm { mov si, [bp+4]; mov ax, [bp+6]; mov [si], ax } }
        int second(char far *p, int n) { asm { mov ax, [bp+8] } return _AX; }
        main() { int n; store(&n, 5); printf("%d %d", n, second("", 6)); }"""
    assert run(source, warning="small model") == "5 6"


@pytest.mark.parametrize(
    "lines", ["mov ax, [bp-2]", "mov ax, [bp+8]", "mov ax, [bp+si]", "mov bp, sp; inc byte ptr [bp+6]"]
)
def test_a_place_in_the_frame_that_is_no_parameter_is_refused(run, lines):
    with pytest.raises(launch.CompileError, match=r"LAB.C:6: .*stack frame"):
        run(f"void f(int a) {{\nasm {{ {lines} }}\n}}\nmain() {{ f(1); }}")


HOOKS = """void a(void) { printf("a"); } void b(void) { printf("b"); } void c(void) { printf("c"); }
    static void d(void) { printf("d"); } void e(void) { printf("e"); }
    #pragma startup a
    #pragma startup b
    #pragma startup c 64
    #pragma startup d 200
    #pragma exit a
    #pragma exit b
    #pragma exit c 64
    #pragma exit d 200
    #ifdef __cplusplus
    struct T { T() { printf("<"); } ~T() { printf(">"); } } t;
    #endif
    int main() { atexit(e); printf("-"); exit(0); return 0; }"""


@pytest.mark.parametrize(
    ("name", "compiler", "order"),
    [("LAB.C", None, "cbad-edbac"), ("LAB.CPP", None, "<cbad-edbac>"), ("LAB.C", "2.0", "-e")],
)
def test_startup_and_exit_functions_run_in_the_recorded_order(run, name, compiler, order):
    assert run(HOOKS, name=name, compiler=compiler) == order


@pytest.mark.parametrize("words", ["startup", "startup absent", "exit f", "exit main 256"])
def test_a_pragma_that_names_no_fitting_function_is_refused(run, words):
    with pytest.raises(launch.CompileError, match=r"LAB.C:6: #pragma \w+ needs a function"):
        run(f"void f(int n) {{}}\n#pragma {words}\nmain() {{}}")


SAVE = "mov ax, es:[9*4]; mov word ptr old, ax; mov ax, es:[9*4+2]; mov word ptr old+2, ax"
INSTALLS = {
    "MK_FP": "isr far *table = (isr far *)MK_FP(0, 0); old = table[9]; table[9] = on_key;",
    "cast": "old = *(isr far *)36L; *(isr far *)36L = on_key;",
    "long": "unsigned long far *table = 0; old = (isr)table[9]; table[9] = (unsigned long)on_key;",
    "poke": "old = (isr)MK_FP(peek(0, 38), peek(0, 36)); poke(0, 36, FP_OFF(on_key)); poke(0, 38, FP_SEG(on_key));",
    "cs": f"asm {{ xor ax, ax; mov es, ax; {SAVE}; mov es:[9*4], offset on_key; mov es:[9*4+2], cs }}",
    "DOS": """asm { mov ax, 3509h; int 21h; mov word ptr old, bx; mov word ptr old+2, es
        push ds; mov ax, seg on_key; mov ds, ax; lea dx, on_key; mov ax, 2509h; int 21h; pop ds }""",
}
CHAINS = ["old();", "_chain_intr(old);", "asm { pushf; call dword ptr old }"]


@pytest.mark.parametrize("name", ["LAB.C", "LAB.CPP"])
@pytest.mark.parametrize(("way", "chain"), list(zip(INSTALLS, CHAINS * 2, strict=True)))
def test_a_handler_in_the_table_is_called_chains_and_is_taken_out(run, way, chain, name):
    any_ = "..." * name.endswith("CPP")
    source = f"""#include <conio.h>
        typedef void interrupt (far *isr)({any_});
        isr old, first; volatile int code;
        void interrupt on_key({any_}) {{ code = inportb(0x60); {chain} }}
        void install() {{ {INSTALLS[way]} }}
        int main() {{ first = getvect(9); install();
            while (!code) ;
            printf("%d %c %d", code == 30, getch(), getvect(9) == on_key);
            *(isr far *)MK_FP(0, 36) = old;
            printf(" %d", getvect(9) == first); return 0; }}"""
    assert run(source, "a", name) == "1 a 1 1"


def test_a_vector_that_leads_to_data_gets_a_warning(run):
    source = """char code[] = {0xCF}; main() { *(char far * far *)MK_FP(0, 36) = code; }"""
    run(source, warning="interrupt 0x09 now leads to no function")
