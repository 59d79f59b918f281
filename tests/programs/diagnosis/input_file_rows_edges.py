import sys

sys.stdin = open("pawn.in")
n, m, x, y = map(int, input().split())
above = []
for i in range(n + 1):
    row = []
    for j in range(m + 1):
        if (i - x) ** 2 + (j - y) ** 2 in (0, 5):
            row.append(0)
        else:
            row.append(1 if i == 0 or j == 0 else above[j] + row[-1])
    print("row", row)
    above = row
print(above[m])
