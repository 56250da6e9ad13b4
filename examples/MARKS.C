/* A class list in a linked list, kept in the order of the marks. An empty name ends it. */
#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PASS 40

struct pupil {
    char name[20];
    int mark;
    struct pupil *next;
};

/* Put a pupil before the first one with a lower mark. */
void insert(struct pupil **list, char *name, int mark)
{
    struct pupil *added = (struct pupil *)malloc(sizeof(struct pupil));

    strncpy(added->name, name, 19);
    added->name[19] = '\0';
    added->mark = mark;
    while (*list != NULL && (*list)->mark >= mark)
        list = &(*list)->next;
    added->next = *list;
    *list = added;
}

void show(struct pupil *pupil)
{
    int count = 0, i;
    long total = 0;

    clrscr();
    for (; pupil != NULL; pupil = pupil->next) {
        textcolor(pupil->mark >= PASS ? LIGHTGREEN : LIGHTRED);
        cprintf("%2d. %-20s%4d ", ++count, pupil->name, pupil->mark);
        for (i = 0; i < pupil->mark / 2; i++)
            putch(178);
        cputs("\r\n");
        total += pupil->mark;
    }
    if (count > 0)
        printf("\nAverage: %.1f\n", (float)total / count);
}

int main()
{
    struct pupil *list = NULL;
    char name[128];
    int mark;

    clrscr();
    for (;;) {
        printf("Name: ");
        if (gets(name) == NULL || name[0] == '\0')
            break;
        printf("Mark, 0 to 100: ");
        if (scanf("%d", &mark) == 1 && mark >= 0 && mark <= 100)
            insert(&list, name, mark);
        else
            puts("That is no mark.");
        fflush(stdin);
    }
    show(list);
    getch();
    return 0;
}
