/* Tests on characters. */
#ifndef __CTYPE_H
#define __CTYPE_H

int isalnum(int c), isalpha(int c), isascii(int c), iscntrl(int c), isdigit(int c), isgraph(int c);
int islower(int c), isprint(int c), ispunct(int c), isspace(int c), isupper(int c), isxdigit(int c);
int toascii(int c), tolower(int c), toupper(int c), _tolower(int c), _toupper(int c);

#endif
