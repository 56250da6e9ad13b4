"""Handlers, scan codes, DOS, ports and memory, from a Python port."""

import datetime
import threading

import pytest
from support import typing

import bgi_compat as bgi
from bgi_compat import c, cpu, delay, getvect, idle, inportb, outportb, peek, peekb, poke, pokeb, setvect

LEFT, SPACE, BREAK = 0x4B, 0x39, 0x80


def count_calls(number, chain=False):
    """Hook an interrupt, and give the list to which each call adds its thread."""
    calls, old = [], getvect(number)

    def handler():
        calls.append(threading.get_ident())
        if chain:
            old()

    setvect(number, handler)
    return calls


def record_scan_codes(chain=False):
    codes, old = [], getvect(9)

    def handler():
        codes.append(inportb(0x60))
        old() if chain else outportb(0x20, 0x20)

    setvect(9, handler)
    return codes


def set_timer(divisor):
    outportb(0x43, 0x36)
    outportb(0x40, divisor & 255)
    outportb(0x40, divisor >> 8)


def call(number, **registers):
    for name, value in registers.items():
        setattr(cpu, name, value)
    bgi.geninterrupt(number)


@pytest.mark.parametrize("number", [8, 0x1C])
def test_the_timer_ticks_in_every_way_of_waiting(number):
    with typing("{WAIT 3000}x") as screen:
        delay(1000)  # ticks from before the handler are not its own
        ticks = count_calls(number)
        while len(ticks) < 2:
            idle()
        assert screen.seconds() == pytest.approx(20 / 18.2065, abs=0.001)
        delay(1000)
        assert len(ticks) == 20
        bgi.getch()
        assert len(ticks) == int(screen.seconds() * 18.2065) - 18 > 70
    assert set(ticks) == {threading.get_ident()}


def test_a_handler_runs_at_its_time_within_a_delay():
    with typing("") as screen:
        times = []
        setvect(0x1C, lambda: times.append(screen.seconds()))
        delay(200)
    assert times == pytest.approx([0.0549, 0.1099, 0.1648], abs=0.0001)


@pytest.mark.parametrize(("chain", "passed_on"), [(True, 100), (False, 0)])
def test_the_chip_sets_the_rate_and_only_a_chained_tick_reaches_the_bios(chain, passed_on):
    with typing(""):
        start = bgi.biostime()
        ticks, user_ticks = count_calls(8, chain), count_calls(0x1C)
        set_timer(11932)
        delay(1005)
        assert (len(ticks), len(user_ticks), bgi.biostime() - start) == (100, passed_on, passed_on)


@pytest.mark.parametrize(
    ("hold", "let_go"), [(bgi.disable, bgi.enable), (lambda: outportb(0x21, 1), lambda: outportb(0x21, 0))]
)
def test_one_tick_waits_while_interrupts_are_held_back(hold, let_go):
    with typing(""):
        ticks = count_calls(0x1C)
        hold()
        delay(1000)
        assert not ticks
        let_go()
        idle()
        assert len(ticks) == 1


def test_a_handler_keeps_the_registers_is_not_reentered_and_can_be_taken_out():
    def slow():
        entries.append("in")
        cpu.ax = 1
        delay(60)
        entries.append("out")

    with typing(""):
        entries, old, cpu.ax = [], getvect(0x1C), 7
        setvect(0x1C, slow)
        assert getvect(0x1C) is slow
        delay(100)
        setvect(0x1C, old)
        count = len(entries)
        delay(1000)
        assert cpu.ax == 7 and count and entries == ["in", "out"] * (count // 2)


def test_a_vector_is_the_same_through_dos_and_through_memory():
    with typing(""):
        calls = count_calls(0x60)
        call(0x21, ax=0x3560)
        assert (cpu.es, cpu.bx) == (peek(0, 0x182) & 0xFFFF, peek(0, 0x180))
        call(0x21, ax=0x2561, ds=cpu.es, dx=cpu.bx)
        bgi.movedata(0, 0x180, 0, 0x188, 4)
        setvect(0x63, bgi.MK_FP(bgi.FP_SEG(getvect(0x60)), bgi.FP_OFF(getvect(0x60))))
        for number in range(0x60, 0x64):
            bgi.geninterrupt(number)
        assert len(calls) == 4


def test_two_keys_are_held_at_once():
    with typing("{HOLD LEFT}{HOLD SPACE}{WAIT 300}{RELEASE LEFT}{WAIT 300}{RELEASE SPACE}"):
        codes = record_scan_codes()
        delay(100)
        assert codes == [LEFT, SPACE]
        delay(600)
        assert codes == [LEFT, SPACE, LEFT | BREAK, SPACE | BREAK]
        assert not bgi.kbhit()


def test_plain_keys_are_tapped_for_a_handler_and_chaining_lets_them_through():
    with typing("A{CTRL+LEFT}{F11}"):
        codes = record_scan_codes(chain=True)
        assert [bgi.bioskey(0) for _ in range(3)] == [0x1E41, 0x7300, 0x8500]
        delay(200)
        assert bytes(codes).hex(" ") == "2a 1e 9e aa 1d 4b cb 9d 57 d7"


def test_the_port_can_be_polled_with_no_handler():
    with typing("q{ESC}"):
        seen = [inportb(0x60)]
        while seen[-1] != 1:
            if (code := inportb(0x60)) != seen[-1]:
                seen.append(code)
        assert seen == [0x10, 0x90, 1]


def test_a_held_key_is_typed_once_and_shift_shows_in_its_bits():
    with typing("{HOLD a}{HOLD SHIFT}{WAIT 100}{RELEASE SHIFT}{RELEASE a}b"):
        assert bgi.bioskey(2) == peekb(0x40, 0x17) == 2
        assert (bgi.getch(), bgi.getch(), bgi.bioskey(2)) == ("a", "b", 0)


def test_holding_what_is_no_key_is_refused():
    with pytest.raises(ValueError, match="HOLD LEFTT"), typing("{HOLD LEFTT}"):
        pass


def test_a_game_that_waits_for_keys_which_never_come_is_ended():
    with bgi.headless() as screen:
        codes = record_scan_codes()
        while not codes:
            idle()
    assert screen.seconds() == pytest.approx(60, abs=0.1)


def test_the_speaker_through_its_ports():
    with typing("") as screen:
        outportb(0x43, 0xB6)
        outportb(0x42, 2712 & 255)
        outportb(0x42, 2712 >> 8)
        outportb(0x61, inportb(0x61) | 3)
        outportb(0x61, inportb(0x61) & ~3)
        bgi.sound(1000)
        bgi.outp(0x61, 0)
    assert [hertz for _, hertz in screen.tones()] == [440, 0, 1000, 0]


def test_the_timers_count_runs_down():
    with typing(""):
        counts = []
        for _ in range(2):
            delay(10)
            outportb(0x43, 0)
            counts.append(inportb(0x40) | inportb(0x40) << 8)
        assert counts[0] - counts[1] == pytest.approx(0.011 * 1193182, abs=2)


def test_the_clocks_agree():
    with typing(""):
        year = datetime.date.today().year
        call(0x21, ah=0x2A)
        assert cpu.cx == year
        call(0x1A, ah=4)
        outportb(0x70, 9)
        assert (f"{cpu.cx:x}", inportb(0x71)) == (str(year), cpu.cl)
        call(0x1A, ah=1, cx=2, dx=5)
        call(0x15, ah=0x86, cx=15, dx=16960)  # a second
        call(0x1A, ah=0)
        assert (cpu.cx, cpu.dx) == (2, 23) == (peek(0x40, 0x6E), peek(0x40, 0x6C))
        assert bgi.biostime() == 0x20000 + 23


def test_dos_writes_and_reads_the_console():
    with typing("x{UP}hello\r") as screen:
        regs, line = bgi.REGS(), c.array(c.Char, 8, values=[4])
        regs.h.ah, regs.x.dx = 9, "Key?$ unseen"
        bgi.intdos(regs, regs)
        bgi.bdos(2, " ", 0)
        assert [bgi.bdos(function, 0, 0) & 255 for function in (0x0B, 1, 7, 8)] == [255, ord("x"), 0, 72]
        regs.h.ah, regs.x.dx = 0x0A, bgi.FP_OFF(line)
        bgi.intdosx(regs, regs, bgi.SREGS(ds=bgi.FP_SEG(line)))
        assert c.read_bytes(line, 6) == b"\4\3hel\r"
        assert bgi.segread().ds == cpu.ds
    assert screen.text()[0] == "Key? xhel"


def test_intr_gives_the_flags_and_dos_ends_the_program():
    with typing(""):
        registers = bgi.REGPACK(r_ax=0x0100)
        bgi.intr(0x16, registers)
        assert registers.r_flags & 0x40
        with pytest.raises(SystemExit, match="3"):
            call(0x21, ax=0x4C03)


def test_the_text_screen_is_memory():
    with typing("") as screen:
        bgi.cputs("ab")
        poke(0xB800, 160, peek(0xB800, 2))
        pokeb(0xB80A, 2, "!")
        assert (peekb(0x40, 0x49), peek(0x40, 0x4A), peek(0x40, 0x50), peekb(0x40, 0x84)) == (3, 80, 2, 24)
    assert screen.text()[:2] == ["ab", "b!"]


def test_mode_13h_is_memory_and_the_rom_has_the_font():
    with typing("") as screen:
        call(0x10, ax=0x13)
        call(0x10, ax=0x0E00 + ord("F"), bx=200)
        pixels, font = bgi.MK_FP(0xA000, 0), bgi.MK_FP(0xF000, 0xFA6E)
        for y in range(8):
            for x in range(8):
                pixels[(192 + y) * 320 + x] = 200 * (font[8 * ord("F") + y] >> 7 - x & 1)
    assert screen.pixels()[:8].any() and (screen.pixels()[192:] == screen.pixels()[:8]).all()


def test_making_the_ends_of_the_key_ring_equal_empties_it():
    with typing(""):
        call(0x16, ah=5, cx=0x1E61)
        assert peek(0x40, 0x1A) != peek(0x40, 0x1C) and peek(0x40, peek(0x40, 0x1A)) == 0x1E61
        poke(0x40, 0x1A, peek(0x40, 0x1C))
        assert not bgi.kbhit()
