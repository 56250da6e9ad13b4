class string {
    char *text;

public:
    string(const char *from = "") { text = strdup(from); }
    string(const string &other) { text = strdup(other.text); }
    ~string() { free(text); }
    string &operator=(const string &other) {
        char *old = text;
        text = strdup(other.text);
        free(old);
        return *this;
    }
    string &operator+=(const string &more) {
        char *joined = (char *)malloc(strlen(text) + strlen(more.text) + 1);
        strcat(strcpy(joined, text), more.text);
        free(text);
        text = joined;
        return *this;
    }
    string &operator+=(char more) { char letters[2] = {more}; return *this += letters; }
    char &operator[](int index) const { return text[index]; }
    const char *c_str() const { return text; }
    unsigned size() const { return strlen(text); }
    unsigned length() const { return strlen(text); }
    bool empty() const { return !*text; }
    void clear() { *text = 0; }
    char *begin() const { return text; }
    char *end() const { return text + strlen(text); }
};
string operator+(string left, const string &right) { return left += right; }
string operator+(string left, char right) { return left += right; }
bool operator==(const string &left, const string &right) { return strcmp(left.c_str(), right.c_str()) == 0; }
bool operator!=(const string &left, const string &right) { return !(left == right); }
ostream &operator<<(ostream &out, const string &text) { return out << text.c_str(); }
istream &operator>>(istream &in, string &text) { char word[1024] = ""; in >> word; text = word; return in; }
