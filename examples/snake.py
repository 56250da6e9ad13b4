"""Snake, on bioskey, with sound."""

from bgi_compat import *

UP, DOWN, LEFT, RIGHT, ESC = 0x4800, 0x5000, 0x4B00, 0x4D00, 0x011B
TURNS = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}
COLUMNS, ROWS, CELL = 30, 21, 20


def block(place: tuple[int, int], color: int) -> None:
    x, y = 20 + place[0] * CELL, 40 + place[1] * CELL
    setfillstyle(SOLID_FILL, color)
    bar(x + 1, y + 1, x + CELL - 2, y + CELL - 2)


def show_score(score: int) -> None:
    setfillstyle(SOLID_FILL, BLACK)
    bar(20, 10, 620, 30)
    outtextxy(20, 16, sprintf("Score: %d    Arrows steer, Esc ends", score))


def beep(hertz: int, milliseconds: int) -> None:
    sound(hertz)
    delay(milliseconds)
    nosound()


def main() -> None:
    initgraph(DETECT, 0, "")
    randomize()
    rectangle(18, 38, 21 + COLUMNS * CELL, 41 + ROWS * CELL)
    snake, food, (dx, dy), score = [(5, 10)], (12, 10), TURNS[RIGHT], 0
    show_score(score)
    while True:
        block(food, LIGHTRED)
        block(snake[-1], LIGHTGREEN)
        delay(120)
        key = bioskey(0) if bioskey(1) else 0
        if key == ESC:
            break
        if key in TURNS and TURNS[key] != (-dx, -dy):
            dx, dy = TURNS[key]
        head = snake[-1][0] + dx, snake[-1][1] + dy
        if head in snake[1:] or not (0 <= head[0] < COLUMNS and 0 <= head[1] < ROWS):
            beep(110, 400)
            settextstyle(DEFAULT_FONT, HORIZ_DIR, 4)
            outtextxy(176, 200, "GAME OVER")
            while bioskey(0) != ESC:
                pass
            break
        snake.append(head)
        if head == food:
            beep(880, 30)
            score += 10
            show_score(score)
            while food in snake:
                food = random(COLUMNS), random(ROWS)
        else:
            block(snake.pop(0), BLACK)
    closegraph()


main()
