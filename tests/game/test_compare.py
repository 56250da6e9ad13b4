"""`compare`, with pictures as people take them."""

import numpy as np
import pytest
from PIL import Image, ImageDraw
from support import SCREENSHOTS, count_of, rgb

from bgi_compat import BROWN, LIGHTMAGENTA, WHITE
from retro_maze.compare import recorded
from retro_maze.compare.matching import match
from retro_maze.compare.states import State
from retro_maze.original import Game

NEAREST, BILINEAR, LANCZOS = Image.Resampling.NEAREST, Image.Resampling.BILINEAR, Image.Resampling.LANCZOS


@pytest.fixture
def compare(maze_command, tmp_path):
    def run(image, *flags, name="capture.png"):
        image.save(tmp_path / name)
        return maze_command("compare", tmp_path / name, *flags)

    return run


def capture(name="hand-58640.png"):
    return Image.fromarray(rgb(SCREENSHOTS / name))


def on_desktop(image):
    """With a noisy wallpaper, a title bar, a spreadsheet and white icons."""
    desktop = Image.fromarray(np.random.default_rng(1).integers(0, 256, (54, 96, 3), np.uint8)).resize((1920, 1080))
    pen = ImageDraw.Draw(desktop)
    for row, column in np.ndindex(30, 12):
        pen.rectangle((10 + 25 * column, 300 + 20 * row, 33 + 25 * column, 318 + 20 * row), "white", "gray")
    for row in range(6):
        pen.rectangle((20, 20 + 40 * row, 51, 51 + 40 * row), "white")
    pen.rectangle((400, 60, 403 + image.width, 92 + image.height), (230, 230, 230))
    desktop.paste(image, (402, 91))
    return desktop


def cell(row, column):
    return 94 + 15 * column, 44 + 15 * row, 107 + 15 * column, 57 + 15 * row


@pytest.mark.parametrize("path", sorted(SCREENSHOTS.glob("*-*.png")), ids=lambda path: path.stem)
def test_dosboxs_own_captures(path, maze_command):
    seed = path.stem.rpartition("-")[2]
    code, output, _ = maze_command("compare", path)
    assert (code, output.splitlines()[0]) == (0, f"seed {seed}, size 20: 0 of 307200 pixels differ")
    assert output.endswith(f"python -m retro_maze --seed {seed}\n")


@pytest.mark.parametrize("state", recorded.recorded_games(), ids=lambda state: state.name)
def test_recorded_frames(state):
    found = match(recorded.recorded_screen(state.name))
    assert state.game.seed in found.seeds and found.state.game.size == state.game.size
    if state.game.size <= 22 or not state.name.startswith("hand"):
        assert not found.differs()


FAITHFUL = {
    "rgb.png": lambda image: image,
    "rgba.png": lambda image: image.convert("RGBA"),
    "plain.bmp": lambda image: image,
    "indexed.gif": lambda image: image,
    "twice.png": lambda image: image.resize((1280, 960), NEAREST),
    "thrice.png": lambda image: image.resize((1920, 1440), NEAREST),
    "desktop.png": on_desktop,
    "desktop-twice.png": lambda image: on_desktop(image.resize((1280, 960), NEAREST)),
    "framed.png": lambda image: on_desktop(image).crop((401, 90, 1043, 572)),
}
ROUGH = {
    "lossy.jpg": lambda image: image,
    "desktop.jpg": on_desktop,
    "smoothed.png": lambda image: image.resize((1280, 960), BILINEAR),
    "stretched.png": lambda image: image.resize((1366, 768), LANCZOS),
    "blocky.png": lambda image: image.resize((1024, 768), NEAREST),
    "shrunk.jpg": lambda image: image.resize((480, 360), LANCZOS),
    "desktop-stretched.png": lambda image: on_desktop(image.resize((960, 720), BILINEAR)),
    "palette.png": lambda image: image.point(lambda level: level & 0xFC),
    "paler.png": lambda image: image.point(lambda level: {170: 192, 85: 64}.get(level, level)),
}


@pytest.mark.parametrize("original", ["hand-58640.png", "auto-58573.png"])
@pytest.mark.parametrize("name", FAITHFUL)
def test_faithful_forms_give_the_same_result(name, original, compare, maze_command):
    assert compare(FAITHFUL[name](capture(original)), name=name) == maze_command("compare", SCREENSHOTS / original)


@pytest.mark.parametrize("original", ["hand-58640.png", "auto-58573.png"])
@pytest.mark.parametrize("name", ROUGH)
def test_rough_forms_are_compared_cell_by_cell(name, original, compare):
    code, output, _ = compare(ROUGH[name](capture(original)), name=name)
    assert output.startswith(f"seed {original[5:10]}, size 20: 0 of 400 cells differ\ncompared cell by cell")
    assert code == 0


@pytest.mark.parametrize("name", ["rgb.png", "twice.png", "desktop.png", "lossy.jpg", "stretched.png"])
@pytest.mark.parametrize("place", [(0, 7), (9, 9), (18, 18)])
def test_an_altered_cell_is_named(name, place, compare):
    image = capture()
    image.paste((170,) * 3 if image.getpixel(cell(*place)[:2]) == (255,) * 3 else (255,) * 3, cell(*place))
    code, output, _ = compare((FAITHFUL | ROUGH)[name](image), name=name)
    assert code == 1 and output.startswith("seed 58640, size 20")
    assert f"maze: 1 cell differs (row {place[0]}, column {place[1]})" in output


@pytest.mark.parametrize(
    ("place", "part"),
    [((100, 50), "maze"), ((107, 57), "maze"), ((160, 95), "route"), ((639, 479), "rest of the screen")],
)
@pytest.mark.parametrize("scale", [1, 2])
def test_an_altered_pixel_is_named(place, part, scale, compare, tmp_path):
    image = capture().resize((640 * scale, 480 * scale), NEAREST)
    image.putpixel((place[0] * scale, place[1] * scale), (171, 170, 170))
    code, output, _ = compare(image, "--out", tmp_path / "out.png")
    assert code == 1 and "1 of 307200 pixels differ" in output and f"{part}: 1 pixel differs at {place}" in output
    assert count_of(rgb(tmp_path / "out.png"), LIGHTMAGENTA) == 1


@pytest.mark.parametrize("name", ["capture.png", "capture.jpg"])
def test_another_copys_message_is_reported_apart(name, compare):
    image = capture("auto-58573.png")
    image.paste(image.crop((120, 5, 400, 35)), (120, 400))
    image.paste(0, (120, 5, 400, 35))
    code, output, _ = compare(image, name=name)
    assert code == 1 and "automatic result" in output
    assert "maze: same\nroute: same\n" in output and "screen: same" not in output


@pytest.mark.parametrize("wall", range(WHITE))
def test_the_wall_colour_is_worked_out(wall):
    found = match(State("", Game(17611, wall=wall), "2\r").screen())
    assert found.state.game == Game(17611, wall=wall) and not found.differs()


def test_a_route_being_painted_as_printed(compare):
    screen = State("", Game(18640, as_printed=True, wall=BROWN), "2\r", 0.65).screen()
    code, output, _ = compare(Image.fromarray(screen))
    assert code == 0 and "route being painted" in output and "7 cells so far" in output and "--walls brown" in output


def test_several_seeds_are_mentioned(compare):
    code, output, _ = compare(Image.fromarray(recorded.recorded_screen("auto-found-055")))
    assert code == 0 and "several seeds fit" in output


def test_a_cropped_picture_is_compared_as_far_as_it_goes(compare):
    code, output, _ = compare(capture().crop((80, 30, 410, 360)))
    assert code == 0 and f"0 of {330 * 330} pixels" in output and "only a part" in output


def test_unusable_pictures_get_one_line(maze_command, tmp_path):
    turned = capture()
    turned.paste(turned.crop((94, 44, 392, 342)).transpose(Image.Transpose.TRANSPOSE), (94, 44))
    turned.save(tmp_path / "turned.png")
    on_desktop(Image.new("RGB", (640, 400))).save(tmp_path / "desktop.png")
    Image.new("1", (8000, 7000)).save(tmp_path / "huge.png")
    Image.new("RGB", (1, 1)).save(tmp_path / "dot.png")
    (tmp_path / "text.png").write_text("no picture")
    (tmp_path / "cut.png").write_bytes((SCREENSHOTS / "auto-58573.png").read_bytes()[:1500])
    causes = {
        "turned.png": "no seed", "desktop.png": "no maze", "dot.png": "no maze",
        "huge.png": "50 megapixels", "text.png": "not an image", "cut.png": "truncated", "gone.png": "cannot read",
    }  # fmt: skip
    for name, cause in causes.items():
        code, output, errors = maze_command("compare", tmp_path / name)
        assert (code, output, errors.count("\n")) == (2, "", 1) and cause in errors, name


@pytest.mark.platform
def test_the_capture_is_never_overwritten(compare, tmp_path):
    assert compare(capture(), "--out", tmp_path / "capture.png")[0] == 2
    assert rgb(tmp_path / "capture.png").shape == (480, 640, 3)


def test_stepping_through_the_recorded_games(maze_command, tmp_path):
    def shown(*flags):
        maze_command("compare", *flags, "--screenshot", tmp_path / "shot.png")
        return rgb(tmp_path / "shot.png")

    assert count_of(shown("--keys", " ", "--time-limit", 0.01), LIGHTMAGENTA) == 0  # it opens on two equal screens
    wide, first = shown("--wide"), recorded.recorded_screen(recorded.recorded_games()[0].name)
    assert (wide[38:518, :640] == first).all() and (wide[38:518, 648:] == first).all()
    assert (shown("--keys", "nnnb2")[20:] == recorded.recorded_screen("hand-start-002")[20:]).all()


def test_the_table_of_recorded_games(maze_command, monkeypatch):
    code, output, _ = maze_command("compare")
    assert (code, output.splitlines()[-1], output.count("\n")) == (0, "68 of 68 games are identical", 70)
    monkeypatch.setattr("retro_maze.classic.GREEN", BROWN)
    assert maze_command("compare")[0] == 1


def sixteen_bit_grey(image):
    return Image.fromarray(np.asarray(image.convert("L"), np.uint16) * 257)


@pytest.mark.parametrize("original", ["hand-58640.png", "auto-58573.png"])
@pytest.mark.parametrize(
    "spoil",
    [lambda image: image.rotate(1, BILINEAR), lambda image: image.rotate(-0.3),
     lambda image: image.rotate(3, expand=True), sixteen_bit_grey],
)  # fmt: skip
def test_a_poor_picture_is_not_judged(spoil, original, compare):
    code, output, errors = compare(spoil(capture(original)))
    assert (code, output) == (2, "") and "too poor to judge" in errors


def test_a_coarse_jpeg_is_judged_only_if_it_differs_unmistakably(maze_command, tmp_path):
    image = capture()
    image.save(tmp_path / "same.jpg", quality=30)
    image.paste((255,) * 3, (500, 400, 520, 420))
    image.save(tmp_path / "other.jpg", quality=30)
    code, _, errors = maze_command("compare", tmp_path / "same.jpg")
    assert code == 2 and "too poor to judge" in errors and maze_command("compare", tmp_path / "other.jpg")[0] == 1


def test_the_opening_prompt(compare):
    prompt = capture("prompt.png")
    same = (0, "the opening prompt: 0 of 256000 pixels differ\n", "")
    assert compare(prompt) == compare(on_desktop(prompt)) == compare(sixteen_bit_grey(prompt)) == same
    prompt.paste((170,) * 3, (0, 45, 8, 47))  # the cursor
    assert compare(prompt) == same
    prompt.paste(0, (8, 16, 16, 32))
    assert compare(prompt)[0] == 1


@pytest.mark.parametrize(("out", "named"), [("shot.png", "two pictures"), ("x" * 300 + ".png", "cannot write")])
@pytest.mark.platform
def test_an_out_that_would_be_lost_is_refused(out, named, compare, tmp_path):
    code, output, errors = compare(capture(), "--out", tmp_path / out, "--screenshot", tmp_path / "shot.png")
    assert (code, output, errors.count("\n")) == (2, "", 1) and named in errors
    assert not (tmp_path / "shot.png").exists()
