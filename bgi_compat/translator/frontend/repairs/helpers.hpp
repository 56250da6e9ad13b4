/* What repairs put around an expression. They have no bodies: lower/repaired.py knows what each means. */

/* An object as a variable that is not const; and a copy of it as one. */
template <class T> T &__as_variable(const T &);
template <class T> T &__copy_of(const T &);

template <bool> struct __when {};
template <> struct __when<true> { typedef int holds; };

/* An int that converts to any enum. */
struct __enum_value { template <class E, typename __when<__is_enum(E)>::holds = 0> operator E() const; };
__enum_value __as_enum(int);

/* The same in a function template, whose other instances may want another type there. */
struct __any_value { template <class T> operator T() const; };
template <class V> __any_value __as_any(V);

/* An enum counts as an int does. */
template <class E, typename __when<__is_enum(E)>::holds = 0> E &operator++(E &);
template <class E, typename __when<__is_enum(E)>::holds = 0> E &operator--(E &);
template <class E, typename __when<__is_enum(E)>::holds = 0> E operator++(E &, int);
template <class E, typename __when<__is_enum(E)>::holds = 0> E operator--(E &, int);
template <class E, typename __when<__is_enum(E)>::holds = 0> E &operator+=(E &, int);
template <class E, typename __when<__is_enum(E)>::holds = 0> E &operator-=(E &, int);
template <class E, typename __when<__is_enum(E)>::holds = 0> E &operator*=(E &, int);
template <class E, typename __when<__is_enum(E)>::holds = 0> E &operator/=(E &, int);
template <class E, typename __when<__is_enum(E)>::holds = 0> E &operator%=(E &, int);
template <class E, typename __when<__is_enum(E)>::holds = 0> E &operator&=(E &, int);
template <class E, typename __when<__is_enum(E)>::holds = 0> E &operator|=(E &, int);
template <class E, typename __when<__is_enum(E)>::holds = 0> E &operator^=(E &, int);
template <class E, typename __when<__is_enum(E)>::holds = 0> E &operator<<=(E &, int);
template <class E, typename __when<__is_enum(E)>::holds = 0> E &operator>>=(E &, int);
