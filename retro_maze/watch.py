"""`watch`: classic.py's own FindWay, observed call by call."""

import argparse
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import bgi_compat as bgi
from bgi_compat import launch

from . import classic, keyboard, look, mazes, original
from .mazes import Cell
from .original import Game
from .tracing import observing

__all__: list[str] = []

_STEPS_A_SECOND = (1, 2, 4, 8, 15, 30, 60)
_FIRST_SPEED = 3
_SPEED_KEYS = {"+": 1, "=": 1, "up": 1, "-": -1, "down": -1}
_STEP_KEYS = {"right": 1, "s": 1, "left": -1}
_DIRECTIONS = dict(
    zip(
        mazes.KEYS.values(),
        ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"],
        strict=True,
    )
)
_LEGEND = {"current cell": bgi.YELLOW, "on the stack": bgi.RED, "dead end": bgi.CYAN, "exit": bgi.GREEN}


class Step(NamedTuple):
    """The search just after a call has begun or returned."""

    stack: tuple[Cell, ...]
    dead_ends: frozenset[Cell]
    route: tuple[Cell, ...]  # what `way` holds so far
    calls: int
    remark: str


def observe(game: Game) -> list[Step]:
    """Run the original's automatic search on a PC of its own, and give its steps."""
    steps = [Step((), frozenset(), (), 0, "")]

    def on_call(variables: Mapping[str, Any]) -> None:
        last, (i, j) = steps[-1], (variables["i"], variables["j"])
        if last.stack:
            remark = f"Going {_DIRECTIONS[i - last.stack[-1][0], j - last.stack[-1][1]]}: FindWay({i},{j}) is called."
        else:
            remark = "main calls FindWay(1,1)."
        marked = frozenset(cell for cell in last.dead_ends if classic.oldmap[cell[0]][cell[1]])
        if marked != last.dead_ends:
            remark += " WayCopy has wiped the marks."
        steps.append(Step((*last.stack, (i, j)), marked, (), last.calls + 1, remark))

    def on_return(variables: Mapping[str, Any]) -> None:
        last, (i, j) = steps[-1], steps[-1].stack[-1]
        if classic.yes:
            remark = f"returns, and way[{classic.wayn - 1}] keeps its cell" if classic.wayn else "is at the exit"
            step = last._replace(route=((i, j), *last.route))
        else:
            remark, step = "has nowhere left to go, and returns", last._replace(dead_ends=last.dead_ends | {(i, j)})
        steps.append(step._replace(stack=last.stack[:-1], remark=f"FindWay({i},{j}) {remark}."))

    with bgi.headless("2\r"), observing(classic.FindWay, on_call, on_return):
        game.play()
    return steps[1:]


def play(game: Game) -> None:
    """Show the search until Esc."""
    print(f"seed {game.seed} (again: {game.command('watch')})", flush=True)
    steps = observe(game)
    with look.graphics_screen():
        while _show_search(game, steps):
            _draw_ending(game, steps)
            if keyboard.choose("r", "esc") == "esc":
                break


def _show_search(game: Game, steps: list[Step]) -> bool:
    """Step through the search. False if the user leaves."""
    maze, at, speed, paused = game.maze(), 0, _FIRST_SPEED, False
    while at < len(steps):
        _draw_step(game, maze, steps[at], "paused" if paused else f"{_STEPS_A_SECOND[speed]} steps/s")
        look.key_guide({"Space": "go on" if paused else "pause", "← →": "step", "+ -": "speed", "Enter": "to the end"})
        if not paused and not keyboard.arrives(1000 // _STEPS_A_SECOND[speed]):
            at += 1
        elif (key := keyboard.read()) in ("esc", "enter"):
            return key == "enter"
        elif key in ("space", "p"):
            paused = not paused
        elif key in _STEP_KEYS:
            at, paused = max(at + _STEP_KEYS[key], 0), True
        else:
            speed = min(max(speed + _SPEED_KEYS.get(key, 0), 0), len(_STEPS_A_SECOND) - 1)
    return True


def _start_screen(game: Game) -> None:
    bgi.cleardevice()
    look.title("FindWay at work", f"seed {game.seed}, size {game.size}" + ", as printed" * game.as_printed)


def _draw_maze(board: look.Board, maze: mazes.Maze, marks: Mapping[Cell, int]) -> None:
    marks = {mazes.exit_of(maze): bgi.GREEN, **marks}
    for i, row in enumerate(maze):
        for j, wall in enumerate(row):
            board.fill((i, j), marks.get((i, j), bgi.DARKGRAY if wall else bgi.WHITE))


def _draw_step(game: Game, maze: mazes.Maze, step: Step, speed: str) -> None:
    _start_screen(game)
    board = look.Board(game.size, game.size)
    marks = dict.fromkeys(step.dead_ends, bgi.CYAN) | dict.fromkeys(step.route, bgi.GREEN)
    _draw_maze(board, maze, marks | dict.fromkeys(step.stack, bgi.RED) | dict.fromkeys(step.stack[-1:], bgi.YELLOW))
    board.join(step.stack, bgi.LIGHTRED, bgi.NORM_WIDTH)
    values = {"Depth": len(step.stack), "Calls": step.calls, "Dead ends": len(step.dead_ends), "Speed": speed}
    look.figures(look.TOP + 4, values)
    look.legend(106, _LEGEND)
    look.call_stack(174, "FindWay", step.stack)
    look.message(step.remark)


def _draw_ending(game: Game, steps: list[Step]) -> None:
    maze, last = game.maze(), steps[-1]
    shortest = mazes.shortest_way(maze)
    _start_screen(game)
    _draw_way(maze, 6, "FindWay's route", last.route, bgi.RED, last.dead_ends)
    _draw_way(maze, 326, "The shortest way", shortest, bgi.GREEN, frozenset())
    deepest = max(len(step.stack) for step in steps)
    look.write_centred(320, 412, f"Calls: {last.calls}    Greatest depth: {deepest}", bgi.LIGHTGRAY)
    if not shortest:
        look.message("This maze has no way through, like two in three. --solvable picks one that has.", bgi.YELLOW)
    elif not last.route:
        look.message("There is a way, but the printed FindWay never goes down or down-left.", bgi.YELLOW)
    elif len(last.route) > len(shortest):
        look.message("FindWay stops at the first way that it finds, and that is not the shortest.", bgi.YELLOW)
    else:
        look.message("This time the first way that FindWay finds is as short as any.", bgi.YELLOW)
    look.key_guide({"R": "watch again"})


def _draw_way(maze: mazes.Maze, left: int, name: str, way: Sequence[Cell], color: int, dead: frozenset[Cell]) -> None:
    board = look.Board(len(maze), len(maze), left, left + 310, 366)
    _draw_maze(board, maze, dict.fromkeys(dead, bgi.CYAN) | dict.fromkeys(way, color))
    board.join(way, bgi.YELLOW, bgi.NORM_WIDTH)
    look.write_centred(left + 155, 378, f"{name}: {f'{len(way) - 1} steps' if way else 'none'}", bgi.WHITE)


add_flags = original.add_maze_flags


def main(parser: argparse.ArgumentParser, flags: argparse.Namespace) -> None:
    """Run the command."""
    game = original.chosen_game(flags)
    launch.run(lambda: play(game), flags, "FindWay at work")
