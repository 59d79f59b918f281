#include <iostream>
using namespace std;

const int MODULO = 1000000007;
char feld[10][10];
int wege[10][10];

void einlesen(int n) {
    for (int z = 0; z < n; z++)
        for (int s = 0; s < n; s++)
            cin >> feld[z][s];
}

int main() {
    int n;
    cin >> n;
    einlesen(n);
    if (feld[0][0] == '.') wege[0][0] = 1;
    for (int z = 0; z < n; z++) {
        for (int s = 0; s < n; s++) {
            if (feld[z][s] == '*' || z + s == 0) continue;
            int oben = z > 0 ? wege[z - 1][s] : 0;
            int links = s > 0 ? wege[z][s - 1] : 0;
            wege[z][s] = (oben + links) % MODULO;
        }
    }
    cout << wege[n - 1][n - 1] << endl;
}
