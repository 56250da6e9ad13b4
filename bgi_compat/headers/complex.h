#ifndef __COMPLEX_H
#define __COMPLEX_H

#ifndef __cplusplus
#error complex.h needs C++
#endif

#include <iostream.h>
#include <math.h>

/* Complex numbers. Unlike the other headers this one has bodies, and is ported with the program. */
class complex {
    double re, im;

public:
    complex() {}
    complex(double real_part, double imaginary_part = 0) { re = real_part; im = imaginary_part; }
    friend double real(const complex &z) { return z.re; }
    friend double imag(const complex &z) { return z.im; }
    complex operator+() const { return *this; }
    complex operator-() const { return complex(-re, -im); }
    complex &operator+=(const complex &z) { re += z.re; im += z.im; return *this; }
    complex &operator-=(const complex &z) { re -= z.re; im -= z.im; return *this; }
    complex &operator*=(const complex &z);
    complex &operator/=(const complex &z);
};

inline double real(const complex &z);
inline double imag(const complex &z);
inline double norm(const complex &z) { return real(z) * real(z) + imag(z) * imag(z); }
inline double abs(const complex &z) { return sqrt(norm(z)); }
inline double arg(const complex &z) { return real(z) || imag(z) ? atan2(imag(z), real(z)) : 0; }
inline complex conj(const complex &z) { return complex(real(z), -imag(z)); }
inline complex polar(double length, double angle = 0) { return complex(length * cos(angle), length * sin(angle)); }

inline int operator==(const complex &a, const complex &b) { return real(a) == real(b) && imag(a) == imag(b); }
inline int operator!=(const complex &a, const complex &b) { return !(a == b); }
inline complex operator+(const complex &a, const complex &b) { return complex(real(a) + real(b), imag(a) + imag(b)); }
inline complex operator-(const complex &a, const complex &b) { return complex(real(a) - real(b), imag(a) - imag(b)); }

inline complex operator*(const complex &a, const complex &b)
{
    return complex(real(a) * real(b) - imag(a) * imag(b), real(a) * imag(b) + imag(a) * real(b));
}

inline complex operator/(const complex &a, const complex &b)
{
    complex product = a * conj(b);
    return complex(real(product) / norm(b), imag(product) / norm(b));
}

inline complex &complex::operator*=(const complex &z) { return *this = *this * z; }
inline complex &complex::operator/=(const complex &z) { return *this = *this / z; }

inline complex sqrt(const complex &z) { return polar(sqrt(abs(z)), arg(z) / 2); }
inline complex exp(const complex &z) { return polar(exp(real(z)), imag(z)); }
inline complex log(const complex &z) { return complex(log(abs(z)), arg(z)); }
inline complex log10(const complex &z) { return log(z) * M_LOG10E; }
inline complex pow(const complex &z, double power) { return polar(pow(abs(z), power), power * arg(z)); }
inline complex pow(const complex &z, const complex &power) { return norm(z) ? exp(power * log(z)) : z; }
inline complex pow(double base, const complex &power) { return pow(complex(base), power); }

inline complex sin(const complex &z) { return complex(sin(real(z)) * cosh(imag(z)), cos(real(z)) * sinh(imag(z))); }
inline complex cos(const complex &z) { return complex(cos(real(z)) * cosh(imag(z)), -sin(real(z)) * sinh(imag(z))); }
inline complex tan(const complex &z) { return sin(z) / cos(z); }
inline complex sinh(const complex &z) { return complex(sinh(real(z)) * cos(imag(z)), cosh(real(z)) * sin(imag(z))); }
inline complex cosh(const complex &z) { return complex(cosh(real(z)) * cos(imag(z)), sinh(real(z)) * sin(imag(z))); }
inline complex tanh(const complex &z) { return sinh(z) / cosh(z); }
inline complex asin(const complex &z) { return complex(0, -1) * log(complex(0, 1) * z + sqrt(1 - z * z)); }
inline complex acos(const complex &z) { return M_PI_2 - asin(z); }
inline complex atan(const complex &z) { return complex(0, 0.5) * log((complex(0, 1) + z) / (complex(0, 1) - z)); }

inline ostream &operator<<(ostream &out, const complex &z) { return out << "(" << real(z) << ", " << imag(z) << ")"; }

/* Reads 1, (1) or (1, 2). */
inline istream &operator>>(istream &in, complex &z)
{
    double re = 0, im = 0;
    char mark = 0;
    in >> mark;
    if (mark == '(') {
        in >> re >> mark;
        if (mark == ',')
            in >> im >> mark;
        if (mark != ')')
            in.clear(ios::badbit);
    } else if (in) {
        in.putback(mark);
        in >> re;
    }
    if (in)
        z = complex(re, im);
    return in;
}

#endif
