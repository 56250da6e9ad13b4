/* A selection sort that walks its array with pointers. */
#include <stdio.h>
#include <stdlib.h>

#define COUNT 3000

void swap(int *a, int *b)
{
    int kept = *a;

    *a = *b;
    *b = kept;
}

void sort(int *first, int count)
{
    int *p, *q, *least;

    for (p = first; p < first + count - 1; p++) {
        least = p;
        for (q = p + 1; q < first + count; q++)
            if (*q < *least)
                least = q;
        swap(p, least);
    }
}

int main()
{
    int numbers[COUNT], *p;
    unsigned check = 0;

    for (p = numbers; p < numbers + COUNT; p++)
        *p = rand();
    sort(numbers, COUNT);
    for (p = numbers; p < numbers + COUNT; p++)
        check = check * 31 + *p;
    printf("%u\n", check);
    return 0;
}
