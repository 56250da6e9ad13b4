/* What the files of Four in a Row share. */
#define COLUMNS 7
#define ROWS 6              /* row 0 is the lowest */

#define CELL 56             /* on the screen, in pixels */
#define BOARD_LEFT 124
#define BOARD_TOP 104

enum player { NOBODY, YOU, COMPUTER };
enum command { QUIT, MOVE, DROP };

struct place { int column, row; };

/* BOARD.C */
extern int board[COLUMNS][ROWS];
void clear_board(void);
int free_row(int column);
int is_full(void);
int longest_line(int column, int row, int player, struct place *line);
int best_column(void);

/* DRAW.C */
void draw_table(void);
void draw_waiting_disc(int column, int player);
void draw_fall(int column, int row, int player);
void draw_line(struct place *line, int length);
void draw_message(char *text);

/* INPUT.C */
void start_mouse(void);
int next_command(int *column);
