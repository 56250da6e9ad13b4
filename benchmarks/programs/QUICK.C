/* A recursive quicksort, whose indices cannot be shown to stay inside the array. */
#include <stdio.h>
#include <stdlib.h>

#define COUNT 20000

int numbers[COUNT];

void swap(int *a, int *b)
{
    int kept = *a;

    *a = *b;
    *b = kept;
}

void quicksort(int *items, int low, int high)
{
    int i = low, j = high, pivot = items[(low + high) / 2U];

    while (i <= j) {
        while (items[i] < pivot)
            i++;
        while (items[j] > pivot)
            j--;
        if (i <= j) {
            swap(&items[i], &items[j]);
            i++;
            j--;
        }
    }
    if (low < j)
        quicksort(items, low, j);
    if (i < high)
        quicksort(items, i, high);
}

int main()
{
    unsigned check = 0;
    int i;

    for (i = 0; i < COUNT; i++)
        numbers[i] = rand();
    quicksort(numbers, 0, COUNT - 1);
    for (i = 0; i < COUNT; i++)
        check = check * 31 + numbers[i];
    printf("%u\n", check);
    return 0;
}
