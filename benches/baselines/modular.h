// A constant modulus, so that the compiler turns each remainder into multiplications.
using u64 = unsigned long long;
constexpr u64 P = 1000000007;

inline u64 inverse(u64 base) {
    u64 result = 1;
    for (u64 exponent = P - 2; exponent; exponent /= 2, base = base * base % P)
        if (exponent % 2) result = result * base % P;
    return result;
}
