"""An optimising pass changes no output: generated programs print the same with it and without it."""

import pytest
from c_support import output_of, ported
from translator.generated import KEYS, Generator

from bgi_compat.translator import passes

NAMES = [each.__name__ for each in passes.OPTIMIZATIONS]


def output_without(names, seed, folder):
    name, text = Generator(seed).program()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(passes, "PASSES", [each for each in passes.PASSES if each.__name__ not in names])
        return output_of(ported(folder, {name: text}), folder, KEYS)


def check(seed, choices, folder):
    expected = output_without(NAMES, seed, folder)
    assert len(expected.split()) >= 8, "the program did not get to its end"
    for names in [], *choices:
        assert output_without(names, seed, folder) == expected, f"without {names}"


@pytest.mark.parametrize("seed", range(2 * len(NAMES)))
def test_all_none_and_all_but_one(seed, tmp_path):
    """Each pass is left out for one program in C and for one in C++."""
    check(seed, [[NAMES[seed // 2]]], tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 200))
def test_many_programs_without_each(seed, tmp_path):
    check(seed, [[name] for name in NAMES], tmp_path)
