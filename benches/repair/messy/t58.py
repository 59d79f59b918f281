def is_ma(i, j):
    if abs(i - x) == 1 and abs(j - y) == 2:
        return True
    elif abs(i - x) == 2 and abs(j - y) == 1:
        return True
    else:
        return False


def old(i, j):
    # 超时了
    if i < 0 or j < 0:
        return 0
    if i == 0 and j == 0:
        return 1
    return old(i - 1, j) + old(i, j - 1)


line = input("请输入:")
nums = line.split()
for k in range(len(nums)):
    nums[k] = int(nums[k])
n, m, x, y = nums

rows = []
first = []
for j in range(m + 1):
    if is_ma(0, j):
        first.append(0)
    else:
        first.append(1)
rows.append(first)

for i in range(1, n + 1):
    last = rows[-1]
    cur = []
    for j in range(m + 1):
        if is_ma(j, i):
            cur.append(0)
        elif j == 0:
            cur.append(last[0])
        else:
            cur.append(last[j] + cur[j - 1])
    rows.append(cur)
    # print(cur)

print(rows[n][m])
