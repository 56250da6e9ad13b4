template <class T> string to_string(T number) {
    char digits[320];
    sprintf(digits, T(0.5) ? "%f" : "%.0f", double(number));
    return digits;
}
