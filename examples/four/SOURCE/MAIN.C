/* Four in a Row against the computer, with the mouse or the keys. */
#include <graphics.h>
#include <stdlib.h>
#include <time.h>
#include "include\four.h"

/* Drop a disc, and tell whether that ends the game. */
static int play(int column, int player)
{
    struct place line[COLUMNS];
    int row = free_row(column);
    int length = longest_line(column, row, player, line);

    board[column][row] = player;
    draw_fall(column, row, player);
    if (length >= 4) {
        draw_line(line, length);
        draw_message(player == YOU ? "You win! Click or press Enter to play again."
                                   : "I win! Click or press Enter to play again.");
    } else if (is_full())
        draw_message("A draw. Click or press Enter to play again.");
    return length >= 4 || is_full();
}

/* Play one game, and tell whether another is wanted. */
static int game(void)
{
    int column = COLUMNS / 2, over = 0, command;

    clear_board();
    draw_table();
    draw_message("Click a column, or use the arrows and Enter. Esc ends.");
    for (;;) {
        draw_waiting_disc(column, over ? NOBODY : YOU);
        command = next_command(&column);
        if (command == QUIT || (command == DROP && over))
            return command == DROP;
        if (command == DROP && free_row(column) < ROWS)
            over = play(column, YOU) || play(best_column(), COMPUTER);
    }
}

int main(void)
{
    int driver = VGA, mode = VGAHI;

    initgraph(&driver, &mode, "");
    randomize();
    start_mouse();
    while (game())
        ;
    closegraph();
    return 0;
}
