template <class A, class B> struct pair {
    A first;
    B second;
    pair() : first(), second() {}
    pair(A a, B b) : first(a), second(b) {}
};
