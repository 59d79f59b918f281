def rows(height, width, horse):
    """逐行产生到达各点的路径数。"""
    row = [1] + [0] * width
    for i in range(height + 1):
        for j in range(width + 1):
            gap = sorted((abs(i - horse[0]), abs(j - horse[1])))
            if gap in ([0, 0], [1, 2]):
                row[j] = 0
            else:
                row[j] += row[j - 1]
        yield row


n, m, x, y = [int(input()) for _ in range(4)]
*_, last = rows(n, m, (x, y))
print(last[m])
