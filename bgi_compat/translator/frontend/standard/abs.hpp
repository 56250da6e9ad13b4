template <class T> T abs(T number) { return number < 0 ? -number : number; }
