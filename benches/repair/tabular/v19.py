def main():
    bx, by, mx, my = [int(t) for t in input().split()]
    ok = [[True] * (by + 1) for _ in range(bx + 1)]
    points = [(mx, my), (mx + 1, my + 2), (mx + 2, my + 1), (mx + 2, my - 1), (mx + 1, my - 2),
              (mx - 1, my - 2), (mx - 2, my - 1), (mx - 2, my + 1), (mx - 1, my + 2)]
    for px, py in points:
        if px <= bx and py <= by:
            ok[px][py] = False

    ways = [[0] * (by + 1) for _ in range(bx + 1)]
    for i in range(bx + 1):
        for j in range(by + 1):
            if i == 0 and j == 0:
                ways[i][j] = 1
            elif ok[i][j]:
                up = ways[i - 1][j] if i else 0
                left = ways[i][j - 1] if j else 0
                ways[i][j] = up + left
    print(ways[bx][by])


if __name__ == "__main__":
    main()
