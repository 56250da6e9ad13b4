"""Random programs that run through large buffers, the screen and linked lists."""

import random

HEADING = """#include <dos.h>
#include <stdio.h>
#include <stdlib.h>
unsigned long sum;
void see(long n) { sum = sum * 31 + n; }
struct node { KIND value; char name[4]; struct node *next; } *head, *buckets[2];
KIND table[1200], grid[40][60], *heap, far *screen;
unsigned char shades[16] = {9, 8, 7}, bytes[256] = "\\310\\377 not \\200 a list";
void mode(int number) { union REGS r; r.x.ax = number; if (number > 99) return; else if (number) int86(0x10, &r, &r); }
void plot(int x, int y, int c) { *((KIND far *)0xA0000000L + y * 320 + x) = c; }
struct node *push(struct node *rest, long value) {
    struct node *made = (struct node *)malloc(sizeof(struct node));
    made->value = value; made->name[1] = value; made->next = rest; return made;
}
"""
KINDS = ["char", "unsigned char", "int", "unsigned", "long"]


class Generator:
    """Each function gets a pointer `p` into the middle of an object, with room for 300 items either way."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick, self.number = self.random.choice, self.random.randrange
        self.kind, self.name = self.pick(KINDS), "LAB.CPP" if seed % 2 else "LAB.C"

    def program(self):
        text = HEADING
        for number in range(8):
            text += f"void f{number}(KIND *p, int n) {{ int i, j = 3; unsigned u = 5; struct node *each;\n"
            text += (
                "".join(self.statement() + "\n" for _ in range(3)) + f"see({self.pick(['*p', 'n', 'u', '0'])}); }}\n"
            )
        text += "int main() { int i; mode(0x13); mode(0); heap = (KIND *)calloc(5000, sizeof *heap);\n"
        text += "screen = (KIND far *)MK_FP(0xA000, 0); head = push(0, 70000L);\n"
        for number in range(8):
            calls = [f"f{number}({self.pick(['heap', 'screen'])} + 400, {count});" for count in (20, self.number(3))]
            text += (
                f"{''.join(calls)} for (i = 0; i < 900; i++) see(heap[i] + screen[i] + table[i] + grid[1][i % 60]);\n"
            )
            text += f"{self.pick(['', '', 'mode(0x13);'])} heap[{self.number(900)}] = sum;\n"
        text += 'mode(3); for (i = 0; i < 8; i++) printf("%lx ", sum >> i); return 0; }\n'
        return self.name, text.replace("KIND", self.kind)

    def statement(self):
        return self.pick([self.counted, self.counted, self.whole, self.walking, self.linked, self.scattered])()

    def item(self):
        near = self.pick(["", "", " + 1", " - 1", " + j", " + 70"])
        index = (
            self.pick(["i", "i", "2 * i", "(i << 1) + j * 3", "n - i", "u", "(char)(i + 120) & 7", "(long)i"]) + near
        )
        return self.pick(
            [f"p[{index}]", f"p[{index}]", f"heap[99 + ({index})]", f"screen[{index}]", "grid[1][i]", "(p + n)[i]"]
        )

    def value(self):
        return self.pick([f"{self.item()} + i * 77", f"({self.item()} + {self.item()}) >> 1", "shades[*p & 15]", "-i"])

    def counted(self):
        heading = self.pick(["i = 0; i < n; i++", "i = 1; i <= n; i++", "i = n; i >= 0; i--", "i = 0; i < 40; i += 3"])
        body = [f"{self.item()} {self.pick(['=', '+=', '^='])} {self.value()};", f"see({self.item()});"]
        body += self.random.sample(["u++;", "j++;", "if (i & 1) u += 2;", "if (i == 5) continue;", "", "", ""], 2)
        self.random.shuffle(body)
        return f"for ({heading}) {{ {' '.join(body)} }} u &= 7; j &= 3;"

    def whole(self):
        one, other = (
            f"{self.pick(['p', 'heap', 'screen', 'bytes'])}[{self.pick(['i', 'i + 2', 'j + i'])}]" for _ in "ab"
        )
        value = self.pick(["sum", "-3", other, other, f"(char){other}", "bytes[bytes[i + 9]]", "heap[bytes[i]]"])
        return f"for (i = {self.number(2)}; i {self.pick(['<', '<='])} n; i++) {one} = {value}; see(bytes[n]);"

    def walking(self):
        heading = self.pick(
            [
                "for (i = 0; i < 17; i++)",
                "u = n; while (u--)",
                "j = 3; while (j--)",
                "i = 9; while (--i)",
                "for (u = n; u != 0; u--)",
            ]
        )
        use = self.pick(
            ["*p++ = p[-2] + 99;", "see(*(p - 1) + p[2]); p += 2;", "see(*--p);", "*p = *(p + 1) - 1; p++;"]
        )
        other = self.pick(["", "", "if (*p & 1) break;", "if (*p & 2) continue;", "see(p != heap);"])
        return f"{heading} {{ {use} {other} }} see(j); j = 2; u &= 7;"

    def linked(self):
        return self.pick(
            [
                f"head = push(head, n * {self.number(9999)}L); head->value += 200; see(head->value);",
                "for (each = head; each != NULL; each = each->next) see(each->value++ + each->name[1]);",
                "if (head->next) { each = head; head = head->next; free(each); }",
                "buckets[n & 1] = push(buckets[n & 1], sum); see(buckets[0] ? buckets[0]->value : !buckets[1]);",
            ]
        )

    def scattered(self):
        return self.pick(
            [
                "for (j = n; table[j] > 0 && j < 99; j++); table[j] = sum * 3; see(table[j]); j &= 3;",
                "plot(n * 9 - 20, n > 9 ? 1 : 204, sum); see(screen[65280U + n]);",
                "screen[u++] = sum; see(screen[n - 9] = n * 40);",
            ]
        )
