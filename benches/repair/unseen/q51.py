import sys
from functools import lru_cache
sys.setrecursionlimit(100000)


def du_ru():
    data = sys.stdin.readline().split()
    return [int(t) for t in data]


def ma_de_dian(x, y):
    # 马能跳到的位置
    dian = set()
    dian.add((x, y))
    for a in (-2, -1, 1, 2):
        for b in (-2, -1, 1, 2):
            if a != b:
                dian.add((x + a, y + b))
    return dian


n, m, x, y = du_ru()
jinqu = ma_de_dian(x, y)
total = 0
# print(len(jinqu), jinqu)

# def zou(i, j):
#     global total
#     if i == n and j == m:
#         total += 1
#     zou(i+1, j)
#     zou(i, j+1)


@lru_cache(maxsize=None)
def zou(i, j):
    if i > n or j > m:
        return 0
    if i == n and j == m:
        return 1
    if (i, j) in jinqu:
        return 0
    xia = zou(i + 1, j)
    you = zou(i, j + 1)
    return xia + you


jieguo = zou(0, 0)
print(jieguo)
