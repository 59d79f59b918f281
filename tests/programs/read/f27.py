def is_ma(i, j):
    if i == x and j == y:
        return True
    dx = abs(i - x)
    dy = abs(j - y)
    if dx == 1 and dy == 2:
        return True
    if dx == 2 and dy == 1:
        return True
    return False


def main():
    hang = [0] * (m + 1)
    hang[0] = 1
    total = 0
    for i in range(n + 1):
        for j in range(m + 1):
            if is_ma(i, j):
                hang[j] = 0
            else:
                hang[j] = hang[j] + hang[j - 1]
        # print(hang)
    print(hang[-1])


n, m, x, y = [int(t) for t in input().split()]
main()
