import sys
sys.setrecursionlimit(100000)

jilu = {}
count = 0
DEBUG = False


def key(a, b):
    return str(a) + str(b)


def kongzhi(x, y):
    res = []
    for i in range(-2, 2):
        for j in range(-2, 3):
            if abs(i * j) == 2:
                res.append((x + i, y + j))
    res.append([x, y])
    return res


# def walk(a, b):
#     global count
#     if a == n and b == m:
#         count += 1
#         return
#     if a < n: walk(a+1, b)
#     if b < m: walk(a, b+1)

def walk(a, b):
    global count
    count += 1
    if (a, b) in horse:
        return 0
    if a == 0 or b == 0:
        return 1
    if a < 0 or b < 0:
        return 0
    k = key(a, b)
    if k in jilu:
        return jilu[k]
    up = walk(a - 1, b)
    left = walk(a, b - 1)
    jilu[k] = up + left
    return jilu[k]


data = sys.stdin.read().split()
data = [int(t) for t in data]
n, m = data[0], data[1]
horse = kongzhi(data[2], data[3])
if DEBUG:
    print(horse)
result = walk(n, m)
if DEBUG:
    print("calls", count)
print(result)
