/* Each kind of instruction, on the numbers where flags change. It prints sums of results and of the defined flags. */
#include <dos.h>
#include <stdio.h>

#define ALL 0x8C5
#define CARRIES 0x801
#define NOT_OVERFLOW 0x0C5

unsigned numbers[] = {0, 1, 2, 7, 0x7F, 0x80, 0xFF, 0x100, 0x7FFF, 0x8000, 0x8001, 0xABCD, 0xFFFF};
unsigned left, right, result, high, flags, sum;
char text[] = "assembler", other[12];

#define BEGIN for (sum = i = 0; i < 13 * 13; i++) { left = numbers[i / 13]; right = numbers[i % 13]; \
    asm mov ax, left; asm mov bx, right; asm mov cx, bx; asm and cl, 7; asm xor dx, dx; asm cmp bl, 2;
#define END(mask) asm pushf; asm pop flags; asm mov result, ax; asm mov high, dx; \
    sum = sum * 31 + result + 3 * high + 5 * (flags & mask); } printf("%04x ", sum);

void arithmetic(void)
{
    int i;

    BEGIN asm add ax, bx; END(ALL)
    BEGIN asm adc al, bl; END(ALL)
    BEGIN asm sub ah, bl; END(ALL)
    BEGIN asm sbb ax, right; END(ALL)
    BEGIN asm cmp ax, bx; END(ALL)
    BEGIN asm inc ax; END(ALL)
    BEGIN asm dec al; END(ALL)
    BEGIN asm neg ax; END(ALL)
    BEGIN asm and ax, bx; END(ALL)
    BEGIN asm or al, byte ptr right + 1; END(ALL)
    BEGIN asm xor ax, 5A5Ah; END(ALL)
    BEGIN asm test ax, bx; END(ALL)
    BEGIN asm not ah; END(ALL)
    BEGIN asm shl ax, cl; END(NOT_OVERFLOW)
    BEGIN asm shr al, 1; END(ALL)
    BEGIN asm sar ax, cl; END(NOT_OVERFLOW)
    BEGIN asm rol al, cl; END(NOT_OVERFLOW)
    BEGIN asm ror ax, 1; END(ALL)
    BEGIN asm rcl ax, cl; END(NOT_OVERFLOW)
    BEGIN asm rcr al, 1; END(ALL)
    BEGIN asm mul bx; END(CARRIES)
    BEGIN asm mul bl; END(CARRIES)
    BEGIN asm imul right; END(CARRIES)
    BEGIN asm imul bl; END(CARRIES)
    BEGIN asm or bx, 1; asm div bx; END(0)
    BEGIN asm cwd; asm mov bx, -7; asm idiv bx; END(0)
    BEGIN asm cbw; END(ALL)
    BEGIN asm xchg ah, bl; END(ALL)
}

/* One bit for each jump that is taken after comparing. */
unsigned jumps(int a, int b)
{
    asm xor dx, dx
    asm mov ax, a
    asm cmp ax, b
    asm ja above
    asm mov dh, 1
above:
    asm jle less_or_equal
    asm mov dl, 2
less_or_equal:
    asm jl less
    asm xor dl, 4
less:
    asm cmp ax, b
    asm jae above_or_equal
    asm xor dl, 8
above_or_equal:
    asm cmp ax, b
    asm js negative
    asm xor dl, 16
negative:
    return _DX;
}

void strings(void)
{
    char far *target = other;

    asm {
        push ds
        lea si, text
        mov ax, seg text
        les di, target
        mov ds, ax
        mov cx, 5
        cld
        rep movsw
        pop ds
        les di, target
        mov al, 'b'
        mov cx, 10
        repne scasb
        mov result, cx
        std
        mov al, '*'
        mov cx, 3
        rep stosb
        cld
        mov bx, 8
        mov al, byte ptr text[bx]
        mov byte ptr other, al
    }
    printf("%s %u\n", other, result);
}

int main()
{
    int i, j;

    arithmetic();
    for (sum = i = 0; i < 13; i++)
        for (j = 0; j < 13; j++)
            sum = sum * 31 + jumps(numbers[i], numbers[j]);
    printf("\njumps %04x\n", sum);
    strings();
    return 0;
}
