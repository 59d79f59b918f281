memo = {}
blocked = set()


def add_horse(x, y):
    blocked.add((x, y))
    for a in (-2, -1, 1, 2):
        for b in (-2, -1, 1, 2):
            if a != b:
                blocked.add((x + a, y + b))


def f(i, j):
    if i < 0 or j < 0:
        return 0
    if i == 0 and j == 0:
        return 1
    if (i, j) in blocked:
        return 0
    key = str(i) + str(j)
    if key in memo:
        return memo[key]
    r = f(i - 1, j) + f(i, j - 1)
    memo[key] = r
    return r


t = input().split()
n = int(t[0])
m = int(t[1])
add_horse(int(t[2]), int(t[3]))
# print(blocked)
# print(len(blocked))
answer = f(n, m)
print(answer)
