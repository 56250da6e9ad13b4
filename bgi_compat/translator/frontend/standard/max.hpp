template <class T> T max(const T &a, const T &b) { return a < b ? b : a; }
