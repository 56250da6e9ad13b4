"""The C programs in programs/, as a careful person would port them."""

from bgi_compat import BLACK, DETECT, getpixel, initgraph, printf, putpixel, rand, rectangle
from bgi_compat.c import float32

WIDTH, HEIGHT, ROUNDS = 160, 120, 100
SIDE = 40
COUNT = 3000


def mandelbrot() -> None:
    initgraph(DETECT, 0, "")
    for row in range(HEIGHT):
        for column in range(WIDTH):
            real = float32(column * 3.0 / WIDTH - 2)
            imaginary = float32(row * 2.4 / HEIGHT - 1.2)
            x = y = 0.0
            rounds = 0
            while rounds < ROUNDS and x * x + y * y < 4:
                x, y = float32(x * x - y * y + real), float32(2 * x * y + imaginary)
                rounds += 1
            putpixel(column, row, rounds % 16)


def fill(x: int, y: int, color: int) -> None:
    if getpixel(x, y) != BLACK:
        return
    putpixel(x, y, color)
    fill(x + 1, y, color)
    fill(x - 1, y, color)
    fill(x, y + 1, color)
    fill(x, y - 1, color)


def fill_squares() -> None:
    initgraph(DETECT, 0, "")
    for top in range(0, 240, SIDE):
        for left in range(0, 600, SIDE):
            rectangle(left, top, left + SIDE, top + SIDE)
            fill(left + 1, top + 1, 1 + (left + top) // SIDE % 14)


def sort() -> None:
    numbers = [rand() for _ in range(COUNT)]
    for first in range(COUNT - 1):
        least = first
        for other in range(first + 1, COUNT):
            if numbers[other] < numbers[least]:
                least = other
        numbers[first], numbers[least] = numbers[least], numbers[first]
    check = 0
    for number in numbers:
        check = (check * 31 + number) % 65536
    printf("%u\n", check)
