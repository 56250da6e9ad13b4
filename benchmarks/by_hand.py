"""The C programs in programs/, as a careful person would port them."""

from __future__ import annotations

from pathlib import Path

from bgi_compat import BLACK, DETECT, REGS, getpixel, initgraph, int86, printf, putpixel, rand, rectangle
from bgi_compat.c import UChar, far, float32, write_bytes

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
    print_check(numbers)


def print_check(numbers: list[int]) -> None:
    check = 0
    for number in numbers:
        check = (check * 31 + number) % 65536
    printf("%u\n", check)


def new_screen() -> bytearray:
    """Set mode 13h. These ports draw in bytes of their own, which is the quickest that Python has."""
    regs = REGS()
    regs.x.ax = 0x13
    int86(0x10, regs, regs)
    return bytearray(64000)


def show(screen: bytearray) -> None:
    write_bytes(far(UChar, 0xA0000000), bytes(screen))


def pixels() -> None:
    screen = new_screen()

    def plot(x: int, y: int, color: int) -> None:
        screen[y * 320 + x] = color

    for frame in range(10):
        for y in range(200):
            for x in range(320):
                plot(x, y, ((x ^ y) + frame) & 255)
    show(screen)


def rise(heat: bytearray, rows: int) -> None:
    for at in range(rows * 320):
        heat[at] = (heat[at + 319] + heat[at + 320] + heat[at + 321] + heat[at + 640]) >> 2


def cool(heat: bytearray, count: int) -> None:
    for at in range(count):
        if heat[at] > 0:
            heat[at] -= 1


def fire() -> None:
    heat = new_screen()
    for _ in range(8):
        for x in range(640):
            heat[198 * 320 + x] = rand() & 255
        rise(heat, 198)
        cool(heat, 198 * 320)
        show(heat)


class Node:
    def __init__(self, value: int, after: Node | None) -> None:
        self.value, self.next = value, after


def insert(head: Node | None, value: int) -> Node | None:
    before, each = None, head
    while each is not None and each.value < value:
        before, each = each, each.next
    made = Node(value, each)
    if before is None:
        return made
    before.next = made
    return head


def linked_list() -> None:
    head, numbers = None, []
    for _ in range(3000):
        head = insert(head, rand())
    while head:
        numbers.append(head.value)
        head = head.next
    print_check(numbers)


def quicksort(items: list[int], low: int, high: int) -> None:
    i, j, pivot = low, high, items[(low + high) // 2]
    while i <= j:
        while items[i] < pivot:
            i += 1
        while items[j] > pivot:
            j -= 1
        if i <= j:
            items[i], items[j] = items[j], items[i]
            i += 1
            j -= 1
    if low < j:
        quicksort(items, low, j)
    if i < high:
        quicksort(items, i, high)


def quick() -> None:
    numbers = [rand() for _ in range(20000)]
    quicksort(numbers, 0, len(numbers) - 1)
    print_check(numbers)


def bitmap(path: Path) -> None:
    screen = new_screen()
    with path.open("rb") as file:
        file.seek(54)
        for y in range(199, -1, -1):
            for x in range(320):
                blue = file.read(1)[0]
                green = file.read(1)[0]
                red = file.read(1)[0]
                screen[y * 320 + x] = 16 + ((red + 2 * green + blue) >> 6)
    show(screen)
