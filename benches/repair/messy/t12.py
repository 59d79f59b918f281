#!/usr/bin/env python3
# -*- coding: utf-8 -*-
"""
洛谷 动态规划练习 1
"""

DEBUG = False


def get_horse(hx, hy):
    points = []
    points.append((hx, hy))
    for a in (-2, -1, 1, 2):
        for b in (-2, -1, 1, 2):
            if a != b:
                points.append((hx + a, hy + b))
    return points


def make_table(rows, cols):
    # table = [[0] * cols] * rows
    table = [[0 for _ in range(cols)] for _ in range(rows)]
    return table


def main():
    bx, by, hx, hy = map(int, input().strip().split())
    horse = get_horse(hx, hy)
    if DEBUG:
        print(horse)
    f = make_table(by + 1, bx + 1)
    total = 0
    for i in range(bx + 1):
        for j in range(by + 1):
            if i == 0 and j == 0:
                f[i][j] = 1
            elif (i, j) in horse:
                f[i][j] = 0
            elif i == 0:
                f[i][j] = f[i][j - 1]
            elif j == 0:
                f[i][j] = f[i - 1][j]
            else:
                f[i][j] = f[i - 1][j] + f[i][j - 1]
    print(f[bx][by])


if __name__ == '__main__':
    main()
