template <class T> class vector {
    T *items;
    int used, room;

public:
    typedef T *iterator;
    vector() { items = 0; used = room = 0; }
    explicit vector(int count, const T &value = T()) { items = 0; used = room = 0; fill_to(count, value); }
    vector(const vector &other) { items = 0; used = room = 0; *this = other; }
    ~vector() { delete[] items; }
    vector &operator=(const vector &other) {
        make_room(other.used);
        for (int i = 0; i < other.used; i++) items[i] = other.items[i];
        used = other.used;
        return *this;
    }
    void make_room(int count) {
        if (count <= room) return;
        room = count + used;
        T *larger = new T[room];
        for (int i = 0; i < used; i++) larger[i] = items[i];
        delete[] items;
        items = larger;
    }
    void fill_to(int count, const T &value) {
        make_room(count);
        for (int i = used; i < count; i++) items[i] = value;
        used = count;
    }
    T &operator[](int index) const { return items[index]; }
    T *begin() const { return items; }
    T *end() const { return items + used; }
    unsigned size() const { return used; }
    bool empty() const { return used == 0; }
    T &at(int index) const { return items[index]; }
    T &front() const { return items[0]; }
    T &back() const { return items[used - 1]; }
    void clear() { used = 0; }
    void reserve(int count) { make_room(count); }
    void resize(int count, const T &value = T()) { fill_to(count, value); }
    void push_back(T value) { fill_to(used + 1, value); }
    vector &with(T value) { push_back(value); return *this; }
    void pop_back() { used--; }
    T *erase(T *place) {
        used--;
        for (T *each = place; each < items + used; each++) each[0] = each[1];
        return place;
    }
};
