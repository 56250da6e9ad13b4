"""Random programs that always end, and that lean on what the optimising passes decide."""

import random

LIMITS = {
    "int": (-32768, 32767),
    "unsigned": (0, 65535),
    "char": (-128, 127),
    "unsigned char": (0, 255),
    "long": (-(2**31), 2**31 - 1),
}
FORMATS = {"int": "%d", "unsigned": "%u", "long": "%ld", "char": " %c"}
SIZE = 6  # of each array
KEYS = "7 120 3 32767 0 99 5 1 ".replace(" ", "\r") * 100
HEADING = """#include <stdio.h>
#include <string.h>
unsigned long sum; int fuel;
void see(long n) { sum = sum * 31 + n; }
"""


def literal(value):
    if value in (-32768, -(2**31)):
        return f"({value + 1}{'L' * (value < -32768)} - 1)"
    return f"({value}{'' if abs(value) < 32768 else 'U' if 0 < value < 65536 else 'L'})"


class Generator:
    """`see` adds a value to a sum that is printed after each function, and `fuel` ends every loop."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick, self.is_cplusplus = self.random.choice, seed % 2 == 1
        self.globals = {f"g{n}": self.pick(list(LIMITS)) for n in range(3)}
        self.functions, self.names = [], iter(range(10_000))

    def program(self):
        """Return a file's name and text."""
        text = "#include <iostream.h>\n" * self.is_cplusplus + HEADING
        text += "".join(f"{kind} {name} = {literal(self.near_limit(kind))};\n" for name, kind in self.globals.items())
        text += f"int table[{SIZE}] = {{3, 1, 4}};\n"
        text += "int total(int *p, int *end) { int s = 0; while (p < end) s += *p++; return s; }\n"
        text += "void say(char *s) { see(strlen(s)); }\n"
        text += "".join(self.function(f"f{n}") for n in range(4))
        self.variables = self.globals
        calls = [f'fuel = 0; see({self.call(name)}); printf("%lx ", sum);\n' for name in self.functions * 2]
        return "LAB.CPP" if self.is_cplusplus else "LAB.C", f"{text}int main() {{\n{''.join(calls)}return 0; }}\n"

    def function(self, name):
        own = {each: self.pick(["int", *LIMITS]) for each in "abxyz"}
        self.variables, self.labels = self.globals | own, []
        default = f" = {self.random.randrange(9)}" * self.is_cplusplus
        text = f"{self.pick(list(LIMITS))} {name}({own['a']} a, {own['b']} b{default}) {{\n"
        text += "".join(f"{own[each]} {each} = {literal(self.near_limit(own[each]))}; " for each in "xyz")
        text += f"\n{self.pick(list(LIMITS))} row[{SIZE}] = {{1, 2}}; int walk[{SIZE}] = {{5, 0, 7}}, *p = walk;\n"
        text += f'int grid[2][{SIZE}] = {{{{1}}, {{2}}}}; char *s = "text";\n'
        text += self.block(2, 5)
        text += "".join(f"see({each}); " for each in self.variables if self.random.random() < 0.6)
        text += f"return {self.value(1)}; }}\n"
        self.functions.append(name)
        return text

    def near_limit(self, kind):
        low, high = LIMITS[kind]
        step = self.random.randrange(4)
        return self.pick([low + step, high - step, step, step + 3])

    def variable(self):
        return self.pick(list(self.variables))

    def value(self, depth=2):
        if not depth or self.random.random() < 0.2:
            return self.pick([self.variable(), self.variable(), literal(self.near_limit(self.pick(list(LIMITS))))])
        one, other = self.value(depth - 1), self.value(depth - 1)
        return self.pick(
            [
                f"({one} {self.pick('++--*&|^')} {other})",
                f"({one} {self.pick('+-')} 1)",
                f"({one} {self.pick('/%')} {self.pick(['2', '7', '-3', f'(({other} & 7) + 1)'])})",
                f"({one} {self.pick(['<<', '>>'])} {self.pick(['1', '8', f'({other} & 7)'])})",
                f"({self.pick(['-', '~', '!', *(f'({kind})' for kind in LIMITS)])}{one})",
                f"({self.test(0)} ? {one} : {other})",
            ]
        )

    def test(self, depth=1):
        if depth and self.random.random() < 0.3:
            return f"({self.test(0)} {self.pick(['&&', '||'])} !{self.test(0)})"
        name = self.variable()
        other = self.pick([literal(self.near_limit(self.variables[name])), self.value(depth)])
        return f"({name} {self.pick(['<', '<=', '>', '>=', '==', '!='])} {other})"

    def call(self, name):
        return f"{name}({', '.join(self.value(1) for _ in range(self.pick([2, 2 - self.is_cplusplus])))})"

    def block(self, depth, count=2, jumps=()):
        kinds = [self.assignment, self.assignment, self.array, self.pointer, self.other]
        kinds += [self.counted, self.counted, self.choice, self.loop, self.switch, self.goto] * bool(depth)
        text = "".join(self.pick(kinds)(depth - 1, jumps) + "\n" for _ in range(count))
        leaves = [*jumps, *(f"goto {label}" for label in self.labels), f"return {self.value(0)}"]
        return text + (f"if {self.test()} {self.pick(leaves)};\n" if depth < 2 and self.random.random() < 0.3 else "")

    def assignment(self, *_):
        name = self.variable()
        change = self.pick([f"= {self.value()}", f"{self.pick('+-*^')}= {self.value(1)}", "++", "--"])
        return f"{name} {change}; see({self.pick([name, self.value()])});"

    def array(self, *_):
        name, array = self.variable(), self.pick(["row", "table", "grid[0]"])
        first, last = self.pick([0, 0, 0, 0, -1]), self.pick([SIZE - 1, SIZE - 1, SIZE])
        return self.pick(
            [
                f"{array}[(unsigned){self.value(1)} % {SIZE}] = {self.value(1)};",
                f"if ((long){name} >= {first} && {name} <= {last}) see({array}[{name}] + 1);",
                f"for ({name} = 0; {name} <= {last}; {name}++) see({array}[{name}]);",
            ]
        )

    def pointer(self, *_):
        return self.pick(
            [
                f"p = walk + ({self.value(1)} & 3); *p++ = {self.value(1)}; see(p[-1] + *p); p--;",
                f"for (p = &walk[{SIZE - 1}]; p > walk && *p != 7; --p) *p += p - walk;",
                f"see(total(p, walk + {SIZE})); see(p - walk);",
            ]
        )

    def other(self, *_):
        name = self.variable()
        choices = [f's = {self.test()} ? "one" : "three"; say(s);', "say(s);", 'see(s[1]); see(strcmp(s, "one") > 0);']
        choices += [f"if (fuel++ < 40) {name} = {self.call(each)};" for each in self.functions]
        if template := FORMATS.get(self.variables[name]):
            reading = f"cin >> {name};" if self.is_cplusplus else f'scanf("{template}", &{name});'
            choices += [f"if (fuel++ < 40) {reading} see({name} + 1);"] * 2
        return self.pick(choices)

    def body(self, depth):
        return f"{{ if (fuel++ > 60) break;\n{self.block(depth, jumps=('break', 'continue'))}}}"

    def counted(self, depth, _):
        name = self.variable()
        (low, high), start = LIMITS[self.variables[name]], self.near_limit(self.variables[name])
        step = self.pick([1, 1, 1, 2, 3, -1, -1, -2])
        limit = literal(min(max(start + step * self.random.randrange(5), low), high))
        limit = self.pick([limit, limit, f"({self.value(1)} & 7)"])
        sign = ("<" if step > 0 else ">") + self.pick(["", "="])
        heading = f"for ({name} = {literal(start)}; {name} {sign} {limit}; {name} {'+-'[step < 0]}= {abs(step)})"
        return f"{heading} {{ see({name} {self.pick('+-')} 1); if (fuel++ > 60) break; {self.body(depth)} }}"

    def loop(self, depth, _):
        return self.pick(["while {0} {1}", "do {1} while {0};"]).format(self.test(), self.body(depth))

    def choice(self, depth, jumps):
        otherwise = f" else {{ {self.block(depth, 1, jumps)} }}" * self.pick([0, 1])
        return f"if {self.test()} {{ {self.block(depth, 2, jumps)} }}{otherwise}"

    def switch(self, depth, jumps):
        labels = self.random.sample(["case 0", "case 1", "case 2", "case 3", "default"], 3)
        cases = [f"{label}: {self.block(depth, 1, (*jumps, 'break'))}{self.pick(['break;', ''])}" for label in labels]
        return f"switch ((int){self.value(1)} & 3) {{ {' '.join(cases)} }}"

    def goto(self, depth, jumps):
        label = f"label{next(self.names)}"
        if self.pick([True, False]):
            return f"{label}: {self.block(depth, 2, jumps)}if (fuel++ < 50 && {self.test()}) goto {label};"
        self.labels.append(label)
        text = f"if {self.test()} goto {label};\n{self.block(depth, 2, jumps)}{label}: ;"
        self.labels.pop()
        return text
