// What programs written for GCC expect of its library. It is read before every C++ program.
namespace std {
template <class Number> constexpr Number __gcd(Number a, Number b) {
    return b != 0 ? __gcd<Number>(b, a % b) : a;
}

constexpr int __lg(unsigned long long number) { return 63 - __builtin_clzll(number); }
}
