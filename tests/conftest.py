import pytest
from desktop import WINE_PYTHON, Desktop, x_server
from hypothesis import HealthCheck, settings
from support import rgb

import bgi_compat
from retro_maze import cli
from retro_maze.challenge import best_times

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """No test uses the user's cache of translations."""
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder))
        patch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(folder))
        yield


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test sees the user's best times or Borland's fonts by accident."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))  # Linux and macOS
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", ("Z:" if WINE_PYTHON else "") + str(tmp_path / "data"))
    if not best_times.default_path().is_relative_to(tmp_path):
        pytest.exit("This platformdirs cannot be kept from your real best times. Run: pip install -U platformdirs")
    monkeypatch.delenv("BGI_PATH", raising=False)


@pytest.fixture
def vga():
    """An open graphics screen. It has no keys, and a test that waits for one fails."""
    with bgi_compat.headless() as screen:
        bgi_compat.initgraph()
        yield screen


@pytest.fixture
def maze_command(capsys):
    """Run a headless command line in this process, and return its exit code, output and errors."""

    def run(*arguments):
        try:
            code = cli.main([*map(str, arguments), "--headless"])
        except SystemExit as ending:
            code = ending.code
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def maze_picture(maze_command, tmp_path):
    """Run a headless command line that must succeed, and return its screen."""

    def run(*arguments):
        assert maze_command(*arguments, "--screenshot", tmp_path / "shot.png")[0] == 0
        return rgb(tmp_path / "shot.png")

    return run


@pytest.fixture(scope="session")
def display():
    with x_server("640x480") as name:
        yield name


@pytest.fixture
def desktop(display, tmp_path):
    desktop = Desktop(display, tmp_path)
    yield desktop
    desktop.clean_up()
