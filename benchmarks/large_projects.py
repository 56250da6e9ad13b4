"""How the time of a first translation grows with a project's size: `python benchmarks/large_projects.py`."""

import argparse
import tempfile
import time
from pathlib import Path

from bgi_compat.translator.options import Options
from bgi_compat.translator.pipeline import translate
from bgi_compat.translator.project import Project

HEADING = "#include <graphics.h>\n#include <stdio.h>\n#include <string.h>\n"
# The screen of a course project. @ is its number, and ` is that of the one before.
SCREEN = """
#define ROWS@ 12
struct entry@ { char name[16]; int marks[3]; struct entry@ *next; };
struct entry@ entries@[ROWS@];
int heights@[ROWS@], total@;
int page`(int key);

/* Add up a row of numbers. */
int sum@(int *values, int count)
{
    int result = 0;
    while (count-- > 0)
        result += *values++;
    return result;
}

void draw@(char *title, float scale)
{
    int i, j;
    char text[40];
    setfillstyle(SOLID_FILL, BLUE);
    bar(0, 0, 639, 479);
    outtextxy(20, 20, title);
    for (i = 0; i < ROWS@; i++) {
        for (j = 0; j < 3; j++)
            heights@[i] += entries@[i].marks[j] * scale;
        sprintf(text, "%s: %d", entries@[i].name, heights@[i]);
        outtextxy(40, 60 + 20 * i, text);
        if (heights@[i] > 100 && strlen(text) < 30)
            rectangle(200, 60 + 20 * i, 200 + heights@[i], 75 + 20 * i);
    }
}

int page@(int key)
{
    struct entry@ *each;
again:
    switch (key) {
    case 1: draw@("Marks", 1.5); break;
    case 2: total@ = sum@(heights@, ROWS@); break;
    case 3: return page`(key + 1);
    default:
        for (each = entries@; each; each = each->next)
            strcpy(each->name, "none");
    }
    if (++key < 3) goto again;
    return total@;
}
"""


def write_project(folder: Path, lines: int, lines_a_file: int, suffix: str) -> list[Path]:
    count, each = (size // SCREEN.count("\n") for size in (lines, lines_a_file))
    screens = [SCREEN.replace("@", str(number)).replace("`", str(max(number - 1, 0))) for number in range(count)]
    screens[-1] += f"int main() {{ return page{count - 1}(3); }}\n"
    paths = [folder / f"PART{start}{suffix}" for start in range(0, count, each)]
    for path, start in zip(paths, range(0, count, each), strict=True):
        path.write_text(HEADING + "".join(screens[start : start + each]))
    return paths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lines", type=int, nargs="*", default=[10_000, 30_000, 100_000])
    parser.add_argument("--lines-a-file", type=int, default=500)
    parser.add_argument("--suffix", choices=(".C", ".CPP"), default=".C")
    flags = parser.parse_args()
    first = 0.0
    for lines in flags.lines:
        with tempfile.TemporaryDirectory() as name:
            sources = write_project(Path(name), lines, flags.lines_a_file, flags.suffix)
            start = time.process_time()
            translate(Project(tuple(sources), Path(name)), Options())
            seconds = time.process_time() - start
        first = first or seconds / lines
        print(f"{lines:7,} lines: {seconds:5.1f} s, {seconds / lines / first:.2f} times the first for each line")


if __name__ == "__main__":
    main()
