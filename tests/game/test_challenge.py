"""`challenge`, and its best times."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import count_of, rgb, shows_text

from bgi_compat import DARKGRAY, GREEN, headless
from retro_maze import challenge, mazes
from retro_maze.challenge.best_times import BestTimes
from retro_maze.challenge.levels import LEVELS, maze_for

OTHER_KEYS = {
    "capitals": "Q W E A D Z X C",
    "keypad": "{KP7} {KP8} {KP9} {KP4} {KP6} {KP1} {KP2} {KP3}",
    "arrows": "{HOME} {UP} {PGUP} {LEFT} {RIGHT} {END} {DOWN} {PGDN}",
}


def way(level, seed=5):
    return mazes.keys_along(mazes.shortest_way(maze_for(level, seed)))


def play(keys, level=1, mute=False, **options):
    with headless(keys, **options) as screen:
        challenge.play(5, level, mute=mute, keep_times=False)
    return screen


def test_every_maze_can_be_walked_in_time():
    limits = [level.seconds for level in LEVELS]
    assert len(limits) == 10 and limits == sorted(set(limits), reverse=True) and limits[0] == 30 and limits[-1] < 10
    for seed in [*range(0, 65536, 2113), 65535]:
        for number, level in enumerate(LEVELS, 1):
            assert 0 < len(way(number, seed)) / 4 * (2 if level.light else 1) <= level.seconds


def test_all_ten_levels_are_won_at_four_keys_a_second(maze_command, tmp_path):
    keys = "\r".join("\r" + "".join("{WAIT 250}" + key for key in way(level)) for level in range(1, 11))
    _, output, _ = maze_command("challenge", "--seed", 5, "--keys", keys, "--screenshot", tmp_path / "shot.png")
    assert output.count("won") == 10
    assert shows_text(rgb(tmp_path / "shot.png"), "You made it!", 4)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("name", OTHER_KEYS)
def test_other_keys_move_too(name):
    keys = dict(zip("qweadzxc", OTHER_KEYS[name].split(), strict=True))
    assert shows_text(play("\r" + "".join(keys[key] for key in "qwa" + way(6)), 6).rgb(), "Out in")


def test_a_level_is_lost_on_the_clock_and_retried():
    lost = play("\r")
    assert shows_text(lost.rgb(), "Time out!") and 30 <= lost.seconds() < 31
    assert count_of(lost.rgb(), GREEN) > count_of(play("\r", time_limit=1).rgb(), GREEN) + 500
    assert shows_text(play("\r{WAIT 32000}\r" + way(1)).rgb(), "Out in")


def test_pause_hides_the_maze_and_stops_the_clock():
    paused = play("\rp").rgb()[:, :430]
    assert shows_text(paused, "Paused", 4) and not count_of(paused, DARKGRAY)
    assert shows_text(play("\rp{WAIT 60000}p" + way(1)).rgb(), "Out in 0.")


def test_a_dark_level_shows_only_the_surroundings_and_the_exit():
    picture = play("\r", 10, time_limit=1).rgb()[200:432, :430]
    assert count_of(picture, GREEN) and not count_of(picture, DARKGRAY)


def test_sound_and_mute():
    tones = play("\r" + way(1)).tones()
    assert any(hertz for _, hertz in tones) and tones[-1][1] == 0
    assert play("\r" + way(1), mute=True).tones() == []


@pytest.mark.platform
def test_only_a_better_time_is_kept_even_beside_another_game(tmp_path):
    path = tmp_path / "new/best-times.json"
    one, other = BestTimes(path), BestTimes(path)
    assert [one.record(1, 9.5), other.record(2, 7.0), other.record(1, 9.9), one.record(1, 8.0)] == [1, 1, 0, 1]
    assert json.loads(path.read_text()) == {"version": 1, "seconds": {"1": 8.0, "2": 7.0}}
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens(encoding, tmp_path):
    (tmp_path / "times.json").write_text('{"version": 1, "seconds": {"1": 4.2, "10": 7}}\r\n', encoding)
    assert BestTimes(tmp_path / "times.json").seconds == {1: 4.2, 10: 7.0}


@pytest.mark.platform
def test_each_damaged_file_is_set_aside(tmp_path, capsys):
    path = tmp_path / "best-times.json"
    damaged = [b"", b'{"version": 1, "sec', b"[]", b"\xff\x00\x81", b"[" * 99999]
    damaged += [b'{"version": 1, "seconds": %s}' % times for times in (b'{"1": "x"}', b'{"x": 1}', b'{"1": NaN}')]
    for data in damaged:
        path.write_bytes(data)
        assert BestTimes(path).record(1, 5.0) and BestTimes(path).seconds == {1: 5.0}
        assert "set aside" in capsys.readouterr().err
    assert {file.read_bytes() for file in tmp_path.glob("*.damaged-*")} == set(damaged)


def test_a_newer_format_is_left_alone(tmp_path):
    (tmp_path / "times.json").write_text('{"version": 2}')
    best = BestTimes(tmp_path / "times.json")
    assert best.record(1, 5.0) and "newer" in best.problem
    assert (tmp_path / "times.json").read_text() == '{"version": 2}'


@pytest.mark.platform
def test_a_folder_that_cannot_be_written_does_not_stop_the_game(tmp_path, monkeypatch):
    def refuse(*arguments):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("tempfile.mkstemp", refuse)
    best = BestTimes(tmp_path / "times.json")
    assert best.record(1, 5.0) and best.seconds == {1: 5.0} and "cannot be saved" in best.problem


@pytest.mark.platform
def test_games_that_save_at_once_lose_no_time(tmp_path):
    games = [BestTimes(tmp_path / "times.json") for _ in LEVELS]
    with ThreadPoolExecutor(len(games)) as pool:
        assert all(pool.map(lambda level: games[level - 1].record(level, 5.0), range(1, 11)))
    assert BestTimes(tmp_path / "times.json").seconds == dict.fromkeys(range(1, 11), 5.0)


@pytest.mark.platform
def test_the_lock_of_a_killed_game_is_broken(tmp_path):
    (tmp_path / "times.lock").mkdir()
    os.utime(tmp_path / "times.lock", (0, 0))
    BestTimes(tmp_path / "times.json").record(1, 5.0)
    assert BestTimes(tmp_path / "times.json").seconds == {1: 5.0}


@pytest.mark.platform
def test_a_read_only_file_is_left_alone(tmp_path):
    path = tmp_path / "times.json"
    path.write_text(text := '{"version": 1, "seconds": {"1": 9}}')
    path.chmod(0o444)
    best = BestTimes(path)
    assert best.record(1, 5.0) and best.seconds == {1: 5.0} and "cannot be saved" in best.problem
    assert path.read_text() == text


def test_practice_has_no_clock_and_sets_no_best_time(tmp_path):
    with headless("\r" + way(1)[0] + "{WAIT 99000}" + way(1)[1:]) as screen:
        challenge.play(5, 1, mute=False, keep_times=True, practice=True)
    assert shows_text(screen.rgb(), f"Out in {len(way(1))} steps") and not (tmp_path / "data").exists()
