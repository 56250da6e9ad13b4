/* The rules, and the computer's choice. */
#include <stdlib.h>
#include "include\four.h"

int board[COLUMNS][ROWS];

static struct place steps[4] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

void clear_board(void)
{
    int column, row;

    for (column = 0; column < COLUMNS; column++)
        for (row = 0; row < ROWS; row++)
            board[column][row] = NOBODY;
}

/* Return the row where a disc would land, or ROWS in a full column. */
int free_row(int column)
{
    int row = 0;

    while (row < ROWS && board[column][row] != NOBODY)
        row++;
    return row;
}

int is_full(void)
{
    int column;

    for (column = 0; column < COLUMNS; column++)
        if (free_row(column) < ROWS)
            return 0;
    return 1;
}

/* Count a player's discs from a place, which itself is not counted. */
static int count(int column, int row, int across, int up, int player)
{
    column += across;
    row += up;
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS || board[column][row] != player)
        return 0;
    return 1 + count(column, row, across, up, player);
}

/* Return the length of the longest line that a disc here would make, and store its places. */
int longest_line(int column, int row, int player, struct place *line)
{
    int longest = 0, way, before, length, i;

    for (way = 0; way < 4; way++) {
        int across = steps[way].column, up = steps[way].row;

        before = count(column, row, -across, -up, player);
        length = before + 1 + count(column, row, across, up, player);
        if (length > longest) {
            longest = length;
            for (i = 0; i < length; i++) {
                line[i].column = column + (i - before) * across;
                line[i].row = row + (i - before) * up;
            }
        }
    }
    return longest;
}

/* Win; or else block; or else make a long line near the middle, but not under a place where you would win. */
static int worth(int column, int row)
{
    struct place line[COLUMNS];
    int mine = longest_line(column, row, COMPUTER, line);
    int yours = longest_line(column, row, YOU, line);

    if (mine >= 4)
        return 1000;
    if (yours >= 4)
        return 500;
    if (row + 1 < ROWS && longest_line(column, row + 1, YOU, line) >= 4)
        return 0;
    return 4 * mine + 4 * yours - abs(column - COLUMNS / 2) + random(3);
}

int best_column(void)
{
    int best = 0, most = -1, column, value;

    for (column = 0; column < COLUMNS; column++) {
        if (free_row(column) == ROWS)
            continue;
        value = worth(column, free_row(column));
        if (value > most) {
            most = value;
            best = column;
        }
    }
    return best;
}
