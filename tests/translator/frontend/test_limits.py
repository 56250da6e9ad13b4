"""Large sources: what is inside a limit is ported, and what is past it is refused by name."""

import gc
import sys
from contextlib import nullcontext

import pytest
from c_support import output_of, ported

from bgi_compat.launch import CompileError
from bgi_compat.translator.options import Options
from bgi_compat.translator.pipeline import translate
from bgi_compat.translator.project import Project


def test_a_file_may_need_any_number_of_repairs(tmp_path):
    steps = "".join(f"c = {n % 3}; bump({n}); sum += c + a[{n % 2}.5];\n" for n in range(320))
    source = f"""#include <stdio.h>
        enum colour {{ RED, GREEN, BLUE }}; long sum; int a[2] = {{0, 1}};
        void bump(int &n) {{ sum += n; }}
        void main() {{ colour c; {steps} printf("%ld", sum); }}"""
    assert output_of(ported(tmp_path, {"LAB.CPP": source}), tmp_path) == str(sum(n % 3 + n + n % 2 for n in range(320)))


@pytest.mark.parametrize("count", [20, 21])
def test_the_first_twenty_errors_are_told(count, tmp_path):
    with pytest.raises(CompileError) as caught:
        ported(tmp_path, {"LAB.C": "".join(f"int a{n} = b{n};\n" for n in range(count))})
    assert str(caught.value).count("undeclared") == 20
    assert str(caught.value).endswith("These are the first 20 errors.") == (count > 20)


def includes(depth):
    headers = {f"h{n}.h": f'#include "h{n + 1}.h"' for n in range(1, depth)}
    return {"LAB.C": '#include "h1.h"\nmain() {}', **headers, f"h{depth}.h": ""}


def nested_macros(depth):
    return {"LAB.C": f"#define F(x) x\nmain() {{ return {'F(' * depth}1{')' * depth}; }}"}


def long_expression(tokens):
    return {"LAB.C": "main() {} char *s = " + '"" ' * (tokens - 5) + ";"}


def nested_loops(depth):
    return {"LAB.C": f"main(int n) {{ {'while (n--) ' * depth}; }}"}


@pytest.mark.parametrize(
    ("files", "most", "cause"),
    [
        (includes, 41, "these #includes run away"),
        (nested_macros, 201, "nested more than 200 deep"),
        (long_expression, 3000, "longer than the limit of 3000 tokens"),
        (nested_loops, 20, "nested more deeply than Python allows"),
    ],
)
def test_at_a_limit_and_past_it(files, most, cause, tmp_path):
    assert "def main" in ported(tmp_path, files(most)).text
    with pytest.raises(CompileError, match=cause):
        ported(tmp_path, files(most + 1 + 2 * (files is nested_loops)))  # later Pythons allow one more loop


def test_a_translation_tells_its_steps_and_leaves_python_as_it_was(tmp_path):
    (tmp_path / "A.C").write_text("main() {}")
    (tmp_path / "B.C").write_text("int n;")
    steps, limit = [], sys.getrecursionlimit()
    translate(Project((tmp_path / "A.C", tmp_path / "B.C"), tmp_path), Options(), steps.append)
    files = [f"{verb} {name}" for verb in ("Reading", "Translating") for name in ("A.C (1 of 2)", "B.C (2 of 2)")]
    assert steps == [*files, "Analysing", "Writing Python"]
    assert gc.isenabled() and sys.getrecursionlimit() == limit


def test_nesting_is_counted(tmp_path):
    """The function's block, the other blocks and the expression in them count."""

    def blocks(count):
        steps = "if (n) n = 1; else " * count
        return {"LAB.C": f"main(int n) {{ {steps} n; }}"}

    assert ported(tmp_path, blocks(597)).text.count("elif") == 596
    with pytest.raises(CompileError, match="nested deeper than the limit of 600"):
        ported(tmp_path, blocks(598))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (f"#define F(x) {'x ' * 100}\nF(F(F(1)))", "the macro F runs away: it makes more than 400,000 tokens"),
        (f"#define J(x) x##x##x##x\n#define F(x) J(x)\n{'F(' * 10}a{')' * 10}", "it makes a word with no end"),
    ],
)
def test_a_macro_that_runs_away(source, cause, tmp_path):
    with pytest.raises(CompileError, match=cause):
        ported(tmp_path, {"LAB.C": source})


@pytest.mark.parametrize("is_guarded", [True, False])
def test_a_guarded_header_counts_once_towards_the_size(is_guarded, tmp_path):
    header = f"/*{' ' * (1 << 20)}*/\n#ifndef OWN\n#define OWN\n#if 1\n#else\n#endif\n#endif\n" + ";" * (not is_guarded)
    files = {"LAB.C": '#include "own.h"\n' * 8 + "main() {}", "own.h": header}
    with nullcontext() if is_guarded else pytest.raises(CompileError, match="add more than 8 MB"):
        assert "def main" in ported(tmp_path, files).text
