"""The examples on the card's pages."""

import re

import pytest
from support import ROOT

import bgi_compat


@pytest.mark.parametrize(
    ("page", "number", "place", "color"),
    [
        ("video-card.md", 0, (99, 635), [255, 255, 85]),
        ("video-card.md", 1, (239, 17), [255, 125, 125]),
        ("vesa.md", 0, (163, 255), [255, 255, 0]),
    ],
)
def test_the_example_draws(page, number, place, color, capsys):
    source = re.findall("```python\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)[number]
    with bgi_compat.headless() as screen:
        exec(source, {})
    assert (screen.rgb()[place].tolist(), capsys.readouterr().err) == (color, "")
