template <class T> T min(const T &a, const T &b) { return b < a ? b : a; }
