"""The docs keep up with the code."""

import inspect
import re
import runpy

import pytest
from support import ROOT

import bgi_compat
from bgi_compat import launch, pictures

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("module", [bgi_compat, launch, pictures])
def test_every_public_function_has_a_docstring(module):
    for name in module.__all__:
        assert not inspect.isfunction(value := getattr(module, name)) or value.__doc__, name


def test_the_api_reference_is_current():
    maker = runpy.run_path(str(ROOT / "docs/make_api.py"))
    assert maker["PAGE"].read_text("utf-8") == maker["reference"](), "run python docs/make_api.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, _, anchor in (link.partition("#") for link in re.findall(r"\]\((.+?)\)", page.read_text("utf-8"))):
        file = page.parent / (target or page.name)
        assert file.exists(), target
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in file.read_text("utf-8").lower(), anchor


@pytest.mark.parametrize(("page", "color"), [("README.md", bgi_compat.LIGHTRED), ("docs/porting.md", bgi_compat.RED)])
def test_the_programs_in_the_docs_run(page, color):
    source = re.search("```python\n(from .*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]
    with bgi_compat.headless("8\r" if "scanf" in source else "") as screen:
        exec(source, {})
    assert (screen.pixels() == color).sum() > 1000


def run_example(page, number, keys):
    source = re.findall("```python\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)[number]
    with bgi_compat.headless(keys) as screen:
        exec(source, {})
    return screen.rgb()


def test_the_examples_in_256_colours_run():
    assert run_example("256-colours.md", 0, "")[15, 240].tolist() == [255, 255, 0]
    assert run_example("256-colours.md", 1, "")[300, [16, 783]].tolist() == [[0, 0, 255], [255, 0, 0]]


def test_the_chinese_example_runs():
    _, xs = (run_example("chinese.md", 0, "张三\r") == (255, 255, 85)).all(axis=2).nonzero()
    assert 100 + 7 * 48 < xs.max() < 100 + 8 * 48


def test_the_winbgim_example_runs():
    assert run_example("winbgim.md", 0, "{MOUSE 700 500 1}{WAIT 50}q")[510, 700].tolist() == [255, 130, 0]
