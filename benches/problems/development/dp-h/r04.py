import sys


def step(above, line):
    run = 0
    for v, ch in zip(above, line):
        if ch == "#":
            run = 0
        else:
            run += v
        yield run


def main():
    h, w, *rows = sys.stdin.read().split()
    cols = list(zip(*rows))
    now = [0] * int(h)
    now[0] = 1
    for col in reversed(cols):
        now = list(step(now, col[::-1]))
    q, r = divmod(now.pop(), pow(10, 9) + 7)
    print(r)


main()
