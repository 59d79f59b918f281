def main():
    s = input().split()
    hang = int(s[0]) + 1
    lie = int(s[1]) + 1
    p, q = int(s[2]), int(s[3])
    dian = [(p, q)]
    for a in (1, -1):
        for b in (2, -2):
            dian.append((p + a, q + b))
            dian.append((p + b, q + a))
    qipan = [[0] * lie] * hang
    qipan[1][1] = 1
    for r in range(hang):
        for c in range(lie):
            if (r, c) in dian:
                qipan[r][c] = 0
                continue
            if r != 0:
                qipan[r][c] += qipan[r - 1][c]
            if c != 0:
                qipan[r][c] += qipan[r][c - 1]
    print(qipan[-1][-1])


main()
