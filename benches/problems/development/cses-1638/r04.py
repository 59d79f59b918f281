import sys
from itertools import accumulate


def main():
    lines = sys.stdin.read().split()
    n = int(lines.pop(0))
    big = int(1e9) + 7
    cur = [1] + [0] * n
    for number, line in enumerate(lines):
        nxt = []
        for piece in line.replace("*", "#").split("#"):
            at = len(nxt)
            if piece:
                nxt += accumulate(cur[at:at + len(piece)])
            nxt.append(0)
        if number % 16 == 15:
            nxt = [v % big for v in nxt]
        cur = nxt
    answer = cur[n - 1] % big
    sys.stdout.write("%d\n" % answer)


if __name__ == "__main__":
    main()
