class Board(dict):
    def __missing__(s, z):
        d = z - s.horse
        s[z] = r = 0 if min(z.real, z.imag) < 0 or (d * d.conjugate()).real in (0, 5) else s[z-1] + s[z-1j]
        return r
    def __matmul__(s, h):
        s.horse = h
        return s
def tokens():
    while True:
        yield from map(int, input().split())
if __name__ == '__main__':
    t = tokens()
    B, H = (complex(next(t), next(t)) for _ in '马卒')
    print((Board({0: 1}) @ H)[B], end='')
