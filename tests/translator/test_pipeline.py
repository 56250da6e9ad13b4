"""What `translate` does beside the port: it reports its steps, and leaves the interpreter as it found it."""

import gc
import sys

import pytest
from c_support import ported

from bgi_compat.launch import CompileError
from bgi_compat.translator.options import Options
from bgi_compat.translator.pipeline import translate
from bgi_compat.translator.project import Project


def test_each_step_is_reported(tmp_path):
    sources = tmp_path / "A.C", tmp_path / "B.C"
    sources[0].write_text("main() { other(); }")
    sources[1].write_text("other() { }")
    steps = []
    translate(Project(sources, tmp_path), Options(), steps.append)
    assert steps == [
        "Reading A.C (1 of 2)",
        "Reading B.C (2 of 2)",
        "Translating A.C (1 of 2)",
        "Translating B.C (2 of 2)",
        "Analysing",
        "Writing Python",
    ]


@pytest.mark.parametrize("collects", [True, False])
def test_the_collector_and_the_recursion_limit_are_restored(collects, tmp_path):
    limit = sys.getrecursionlimit()
    (gc.enable if collects else gc.disable)()
    try:
        ported(tmp_path, {"LAB.C": "main() { }"})
        assert (gc.isenabled(), sys.getrecursionlimit()) == (collects, limit)
        with pytest.raises(CompileError):
            ported(tmp_path, {"LAB.C": "main() { absent(); }"})
        assert (gc.isenabled(), sys.getrecursionlimit()) == (collects, limit)
    finally:
        gc.enable()


def test_a_project_may_read_its_c_files_as_cplusplus(tmp_path):
    source = tmp_path / "LAB.C"
    source.write_text("struct box { int get() { return 1; } };\nmain() { box one; return one.get(); }")
    assert "def get(self):" in translate(Project((source,), tmp_path, always_cplusplus=True), Options()).text
