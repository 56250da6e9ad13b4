"""The value of the expression after #if. Turbo C++ 3.0 gives the same answers."""

from c_support import printed

TYPEDEFS = "typedef unsigned char byte; typedef byte flag; typedef long *place; typedef int tail_byte;\n"
# Each is true, and is also tried as its opposite.
TRUE = """
2 + 3 * 4 == 14; (2 + 3) * 4 == 20; 10 - 3 - 2 == 5; 64 / 4 / 2 == 8; -7 / 2 == -3; -7 % 3 == -1; 1 << 2 + 1 == 8
-8 >> 1 == -4; (1 | 2 ^ 3 & 4) == 3; (6 & 3 == 3) == 0; 1 < 2 == 1; 2 <= 2; 2 >= 2; !(2 < 2); !(2 > 2); 1 != 2
1 || 0 && 0; (2 && 3) == 1; (0 || 5) == 1; ~0 == -1; +1 == 1; - -1 == 1; !0 == 1; !5 == 0; 3 * 0 == 0; 3 + 0 == 3
(1 ? 2 : 3) == 2; (0 ? 2 : 3) == 3; (0 ? 1 : 0 ? 2 : 3) == 3; (1 ? -1 : 0U) > 0; (1 ? 70000 : 0) == 70000
UNKNOWN == 0; 'a' == 97; '\\377' < 0; 'AB' == 0x4241; 010 == 8; 0x1F == 31; 1L == 1
32767 + 1 < 0; 32767L + 1 > 0; 32768 > -1; 0x8000 < -1; 0100000 < -1; 0x8000L > -1; 65535U + 1 == 0; 65536 > -1
-1 > 1U; -1L < 1U; -1 > 1UL; 4294967295 > 0; 4294967295 == -1; 256 * 256 == 0; 1 << 15 < 0; 1 << 15L < 0; 1U << 15 > 0
(1U < 2) - 2 < 0; !0U - 2 < 0; (1L && 1U) - 2 < 0; -1 / 2U == 32767
sizeof(char) == 1; sizeof(short) == 2; sizeof(int) == 2; sizeof(unsigned) == 2; sizeof(unsigned long int) == 4
sizeof(float) == 4; sizeof(double) == 8; sizeof(long double) == 10; sizeof(char *) == 4; sizeof(int) - 3 > 0
sizeof(byte) == 1; sizeof(flag) == 1; sizeof(place) == 4
"""
CONDITIONS = [each.strip() for line in TRUE.strip().splitlines() for each in line.split(";")]


def program(conditions):
    """Return one that prints each condition that it finds false."""
    tests = [f'#if !({each})\nputs("{number}");\n#endif\n' for number, each in enumerate(conditions)]
    tests += [f'#if {each}\n#else\nputs("{number}");\n#endif\n' for number, each in enumerate(conditions)]
    return f'#include <stdio.h>\n{TYPEDEFS}void main() {{\n{"".join(tests)}puts("end"); }}\n'


def test_conditions_are_worked_out_in_16_bits(tmp_path):
    *wrong, end = printed(tmp_path, program(CONDITIONS), "LAB.CPP").split()
    assert ([CONDITIONS[int(number)] for number in wrong], end) == ([], "end")


def test_a_division_by_zero_that_does_not_count(tmp_path):
    """This is the standard's rule."""
    assert printed(tmp_path, program(["1 || 1 / 0", "!(0 && 1 % 0)", "1 ? 1 : 1 / 0"]), "LAB.CPP") == "end"
