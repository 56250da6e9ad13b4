"""Reading a source: its size, its encoding, and the advice about that."""

import pytest
from c_support import ported

from bgi_compat.launch import CompileError
from bgi_compat.translator.options import Options
from bgi_compat.translator.pipeline import translate
from bgi_compat.translator.project import Project

LIMIT = 8 << 20
CHINESE = "迷宫游戏".encode("gbk")


def port(folder, data, **options):
    (folder / "LAB.C").write_bytes(data)
    return translate(Project((folder / "LAB.C",), folder), Options(**options))


def test_a_source_may_have_8_mb(tmp_path):
    assert "def main" in port(tmp_path, b"main() {}\x1a".ljust(LIMIT)).text
    with pytest.raises(CompileError, match=r"LAB\.C is larger than 8 MB"):
        port(tmp_path, b"main() {}\x1a".ljust(LIMIT + 1))


def test_so_may_all_sources_together(tmp_path):
    with pytest.raises(CompileError, match=r"with B\.C the program is larger than 8 MB"):
        ported(tmp_path, {"A.C": " " * (LIMIT // 2), "B.C": " " * (LIMIT // 2 + 1)})


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        ("main() {}".encode("utf-16"), {}, "is saved as UTF-16: add --encoding utf-16"),
        (b"\xff", {"encoding": "utf-8"}, "is not utf-8 text"),
        (b"int a\x82;", {}, "the character 'é' has no meaning here\n    int aé;"),
        (b"\r\r\n\r\tint\x01a;", {}, "LAB.C:3: the character ' ' has no meaning here\n    int a;"),
        (b"int a = b;" + b"/**/" * 99, {}, f"\n    int a = b;{'/**/' * 47}/*"),
    ],
)
def test_what_cannot_be_read(data, options, cause, tmp_path):
    with pytest.raises(CompileError) as caught:
        port(tmp_path, data, **options)
    assert cause in str(caught.value) and "/**/" * 48 not in str(caught.value)


def test_a_missing_source_is_named(tmp_path):
    with pytest.raises(CompileError, match=r"cannot read .*LAB\.C"):
        translate(Project((tmp_path / "LAB.C",), tmp_path), Options())


@pytest.mark.parametrize(
    ("text", "comment", "options", "advice"),
    [
        ("é".encode(), b"", {}, "--encoding utf-8"),
        ("é".encode(), b"", {"encoding": "utf-8"}, None),
        (b"", "é".encode(), {}, None),
        (b"", "é".encode(), {"saved": True}, "--encoding utf-8"),
        (CHINESE, b"", {}, None),
        (CHINESE, b"", {"saved": True}, "--codepage 936"),
        (CHINESE, b"", {"saved": True, "code_page": 936}, None),
        (b"\x82", b"", {"saved": True}, None),
    ],
)
def test_advice_on_the_encoding(text, comment, options, advice, tmp_path):
    warnings = port(tmp_path, b'char *s = "%s"; /* %s */ main() {}' % (text, comment), **options).warnings
    assert [advice in each and "LAB.C" in each for each in warnings] == [True] * bool(advice)
