/* A linked list that is kept in order. */
#include <stdio.h>
#include <stdlib.h>

struct node {
    int value;
    struct node *next;
};

struct node *insert(struct node *head, int value)
{
    struct node *made = (struct node *)malloc(sizeof(struct node)), *before = NULL, *each = head;

    while (each != NULL && each->value < value) {
        before = each;
        each = each->next;
    }
    made->value = value;
    made->next = each;
    if (before == NULL)
        return made;
    before->next = made;
    return head;
}

int main()
{
    struct node *head = NULL, *gone;
    unsigned check = 0;
    int i;

    for (i = 0; i < 3000; i++)
        head = insert(head, rand());
    while (head) {
        check = check * 31 + head->value;
        gone = head;
        head = head->next;
        free(gone);
    }
    printf("%u\n", check);
    return 0;
}
