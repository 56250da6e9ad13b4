"""The course report's maze game, line for line: its eight functions, then the four helpers that it omits.

In the maze, 0 is road and 1 is wall. `x` and `i` are rows; `y` and `j` are columns.
"""

from bgi_compat import (
    DEFAULT_FONT,
    DETECT,
    GREEN,
    HORIZ_DIR,
    RED,
    SOLID_FILL,
    WHITE,
    YELLOW,
    bar,
    cleardevice,
    closegraph,
    clrscr,
    delay,
    getch,
    initgraph,
    line,
    outtextxy,
    printf,
    random,
    randomize,
    scanf,
    setcolor,
    setfillstyle,
    settextstyle,
)

__all__ = [
    "N", "WALL", "AS_PRINTED", "oldmap", "yes", "way", "wayn",
    "main", "Init", "MapRand", "PrMap", "FindWay", "PeopleFind", "Result", "Close",
    "WayCopy", "DrawPeople", "Find", "NotFind",
]  # fmt: skip

# C's #defines
N = 20
WALL = 7
AS_PRINTED = False

# C's globals
oldmap = [[0] * N for _ in range(N)]
yes = 0  # 1 once the exit is reached
way = [[0, 0] for _ in range(N * N)]  # the route, from its end back to the start
wayn = 0


def main() -> None:
    """Ask how to play, make a maze, search it, and show the result."""
    global oldmap, yes, way, wayn
    # DOS loads a program afresh for each run, with its globals at zero.
    oldmap = [[0] * N for _ in range(N)]
    way = [[0, 0] for _ in range(N * N)]
    yes = wayn = 0

    map = [[0] * N for _ in range(N)]
    clrscr()
    printf("\n Please select hand(1) else auto\n")
    ch = scanf("%c")
    Init()
    MapRand(map)
    PrMap(map)
    if ch == "1":
        PeopleFind(map)
    else:
        FindWay(map, 1, 1)
    Result()
    Close()


def Init() -> None:
    """Open the graphics screen."""
    gd, gm = DETECT, 0
    gd, gm = initgraph(gd, gm, "c:\\tc")


def MapRand(map: list[list[int]]) -> None:
    """Make a random maze with a wall all round it."""
    cleardevice()
    randomize()
    for i in range(N):
        for j in range(N):
            if i == 0 or i == N - 1 or j == 0 or j == N - 1:
                map[i][j] = 1
            elif (i == 1 and j == 1) or (i == N - 2 and j == N - 2):
                map[i][j] = 0
            else:
                map[i][j] = random(2)


def PrMap(map: list[list[int]]) -> None:
    """Draw the maze."""
    for i in range(N):
        for j in range(N):
            if map[i][j] == 0:
                setfillstyle(SOLID_FILL, WHITE)
                bar(100 + j * 15 - 6, 50 + i * 15 - 6, 100 + j * 15 + 6, 50 + i * 15 + 6)
            else:
                setfillstyle(SOLID_FILL, WALL)
                bar(100 + j * 15 - 6, 50 + i * 15 - 6, 100 + j * 15 + 6, 50 + i * 15 + 6)


def FindWay(map: list[list[int]], i: int, j: int) -> None:
    """Search from (i, j) by recursion. The route is stored as the calls return, so from its end."""
    global yes, wayn
    if i == N - 2 and j == N - 2:
        yes = 1
        return
    map[i][j] = 1  # a cell that has been visited counts as wall
    WayCopy(oldmap, map)
    if oldmap[i + 1][j + 1] == 0 and not yes:  # down-right
        FindWay(oldmap, i + 1, j + 1)
        if yes:
            way[wayn][0] = i
            way[wayn][1] = j
            wayn += 1
            return
    WayCopy(oldmap, map)
    if oldmap[i + 1][j] == 0 and not yes:  # down
        if not AS_PRINTED:  # the printed listing has lost this call
            FindWay(oldmap, i + 1, j)
        if yes:
            way[wayn][0] = i
            way[wayn][1] = j
            wayn += 1
            return
    WayCopy(oldmap, map)
    if oldmap[i][j + 1] == 0 and not yes:  # right
        FindWay(oldmap, i, j + 1)
        if yes:
            way[wayn][0] = i
            way[wayn][1] = j
            wayn += 1
            return
    WayCopy(oldmap, map)
    if oldmap[i - 1][j] == 0 and not yes:  # up
        FindWay(oldmap, i - 1, j)
        if yes:
            way[wayn][0] = i
            way[wayn][1] = j
            wayn += 1
            return
    WayCopy(oldmap, map)
    if oldmap[i - 1][j + 1] == 0 and not yes:  # up-right
        FindWay(oldmap, i - 1, j + 1)
        if yes:
            way[wayn][0] = i
            way[wayn][1] = j
            wayn += 1
            return
    WayCopy(oldmap, map)
    if oldmap[i + 1][j - 1] == 0 and not yes:  # down-left
        if not AS_PRINTED:  # the printed listing has lost this call
            FindWay(oldmap, i + 1, j - 1)
        if yes:
            way[wayn][0] = i
            way[wayn][1] = j
            wayn += 1
            return
    WayCopy(oldmap, map)
    if oldmap[i][j - 1] == 0 and not yes:  # left
        FindWay(oldmap, i, j - 1)
        if yes:
            way[wayn][0] = i
            way[wayn][1] = j
            wayn += 1
            return
    WayCopy(oldmap, map)
    if oldmap[i - 1][j - 1] == 0 and not yes:  # up-left
        FindWay(oldmap, i - 1, j - 1)
        if yes:
            way[wayn][0] = i
            way[wayn][1] = j
            wayn += 1
            return
    return


def PeopleFind(map: list[list[int]]) -> None:
    """Draw the key guide, and let the player walk until Enter."""
    global yes
    c = 0
    x = y = 1
    setcolor(11)
    line(500, 200, 550, 200)
    outtextxy(570, 197, "d")
    line(500, 200, 450, 200)
    outtextxy(430, 197, "a")
    line(500, 200, 500, 150)
    outtextxy(497, 130, "w")
    line(500, 200, 500, 250)
    outtextxy(497, 270, "x")
    line(500, 200, 450, 150)
    outtextxy(445, 130, "q")
    line(500, 200, 550, 150)
    outtextxy(550, 130, "e")
    line(500, 200, 450, 250)
    outtextxy(445, 270, "z")
    line(500, 200, 550, 250)
    outtextxy(550, 270, "c")
    setcolor(YELLOW)
    outtextxy(430, 290, "Press 'Enter' to end")
    setfillstyle(SOLID_FILL, RED)
    bar(100 + y * 15 - 6, 50 + x * 15 - 6, 100 + y * 15 + 6, 50 + x * 15 + 6)
    while c != 13:
        c = getch()
        if c == "w" and map[x - 1][y] != 1:
            x, y = DrawPeople(x, y, 1)
        elif c == "e" and map[x - 1][y + 1] != 1:
            x, y = DrawPeople(x, y, 2)
        elif c == "d" and map[x][y + 1] != 1:
            x, y = DrawPeople(x, y, 3)
        elif c == "c" and map[x + 1][y + 1] != 1:
            x, y = DrawPeople(x, y, 4)
        elif c == "x" and map[x + 1][y] != 1:
            x, y = DrawPeople(x, y, 5)
        elif c == "z" and map[x + 1][y - 1] != 1:
            x, y = DrawPeople(x, y, 6)
        elif c == "a" and map[x][y - 1] != 1:
            x, y = DrawPeople(x, y, 7)
        elif c == "q" and map[x - 1][y - 1] != 1:
            x, y = DrawPeople(x, y, 8)
    setfillstyle(SOLID_FILL, WHITE)
    bar(100 + y * 15 - 6, 50 + x * 15 - 6, 100 + y * 15 + 6, 50 + x * 15 + 6)
    if x == N - 2 and y == N - 2:
        yes = 1


def Result() -> None:
    """Show the outcome, and wait for a key."""
    if yes:
        Find()
    else:
        NotFind()
    getch()


def Close() -> None:
    """Close the graphics screen."""
    closegraph()


def WayCopy(to: list[list[int]], source: list[list[int]]) -> None:
    """Reconstructed: copy a maze, in place."""
    if to is not source:
        for i in range(N):
            to[i][:] = source[i]


def DrawPeople(x: int, y: int, n: int) -> tuple[int, int]:
    """Reconstructed: move the red block in direction n, and return its place, which C passes by pointer."""
    dx = [0, -1, -1, 0, 1, 1, 1, 0, -1]
    dy = [0, 0, 1, 1, 1, 0, -1, -1, -1]
    setfillstyle(SOLID_FILL, WHITE)
    bar(100 + y * 15 - 6, 50 + x * 15 - 6, 100 + y * 15 + 6, 50 + x * 15 + 6)
    x += dx[n]
    y += dy[n]
    setfillstyle(SOLID_FILL, RED)
    bar(100 + y * 15 - 6, 50 + x * 15 - 6, 100 + y * 15 + 6, 50 + x * 15 + 6)
    return x, y


def Find() -> None:
    """Reconstructed: paint the route from the start, and announce success."""
    setfillstyle(SOLID_FILL, RED)
    for k in range(wayn - 1, -1, -1):
        bar(100 + way[k][1] * 15 - 6, 50 + way[k][0] * 15 - 6, 100 + way[k][1] * 15 + 6, 50 + way[k][0] * 15 + 6)
        delay(100)
    if wayn:  # there is no route after hand play
        bar(100 + (N - 2) * 15 - 6, 50 + (N - 2) * 15 - 6, 100 + (N - 2) * 15 + 6, 50 + (N - 2) * 15 + 6)
    setcolor(GREEN)
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2)
    outtextxy(130, 12, "Find a way!")


def NotFind() -> None:
    """Reconstructed: announce failure."""
    setcolor(GREEN)
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2)
    outtextxy(130, 12, "Not find a way!")
