"""The library as C calls it. Each header NAME.h has a module NAME.py, from which a port imports its names.

How a header and its module agree:

- The module has each function, struct and variable of the header under the same name. `sys/stat.h` is `sys_stat.py`,
  a Python keyword gets an underscore (`raise_`), and a struct named like a function is `struct_time`.
- A constant keeps its name in a port if the module has it, and becomes a number if not. Headers declare functions,
  not macros, wherever they can. `complex.h` has no module: it has bodies, and is ported with the program.
- Numbers arrive converted to the parameter's type. Only graphics.h and conio.h convert their own, and so may get
  floats and wide ints. Results are plain ints and floats, in the range of their type.
- A pointer is a `bgi_compat.c.Pointer` of any type, or `NULL`; a string may also be a Python `str` or `bytes`.
  `text_of`, `read_bytes` and `write_bytes` take all of these. A function pointer is a callable, and a `FILE *` is any
  Python object. A pointer that is returned has the declared type.
- The rest after `...` is read with `Arguments(rest)`, and a `va_list` is an `Arguments`.
- `initgraph`, `detectgraph`, `getaspectratio` and `getmoderange` take a pointer or a number for each result. They fill
  the pointers, and return all results: `gd, gm = initgraph(gd, gm, "")`. In the same way `x, y = scan("%d%d", x, y)`
  stands beside `scanf`: it returns the new value of each argument that is a number, bare if there is one.
- A struct is a `bgi_compat.c.Struct`. An `extern` number is a variable in memory, `errno = extern(Int)`, and so is
  a pointer; any other `extern` (a struct, an array, a `FILE *const`) is used as it is.
- A C++ class is any Python class. All overloads of a method are one Python method, without the default arguments.
  `<<` and `>>` are Python's operators, `!` and the conversion to a pointer are its truth, and `destructor()` is called,
  if there is one, where the object's life ends. A `char` argument is a one-letter `str` or `bytes`, a reference is a
  pointer, and `ios::in` is `ios.in_`. `cin >> x` on a plain variable is `x = cin.scan(Int, x)`.
"""

__all__: list[str] = []
