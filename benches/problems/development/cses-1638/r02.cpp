#include <iostream>
#include <functional>
#include <string>
#include <vector>
#define MOD 1000000000+7

int main() {
    std::string s;
    std::getline(std::cin, s);
    const int n = std::stoi(s);
    std::vector<int> m(n * n, -1);
    for (int i = 0; i < n; ++i) {
        std::getline(std::cin, s);
        for (int j = 0; j < n; ++j)
            if (s[j] < '.') m[i * n + j] = 0;
    }
    if (m.back()) m.back() = 1;
    std::function<int(int, int)> f = [&](int i, int j) {
        if (i == n || j == n) return 0;
        int &r = m[i * n + j];
        if (!~r) r = (f(i, j + 1) + f(i + 1, j)) % (MOD);
        return r;
    };
    std::cerr << "n = " << n << "\n";
    std::cout << f(0, 0) << "\n";
}
