template <class T> void swap(T &a, T &b) { T kept = a; a = b; b = kept; }
