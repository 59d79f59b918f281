class Qipan:
    def __init__(self, w, h):
        self.w = w
        self.h = h
        self.name = "board"
        self.g = {}
        for i in range(w + 1):
            for j in range(h + 1):
                self.g[(i, j)] = "o"

    def fang_ma(self, x, y):
        if (x, y) not in self.g:
            return
        self.g[(x, y)] = "x"
        for d in [(1, 2), (2, 1), (2, -1), (1, -2),
                  (-1, -2), (-2, -1), (-2, 1), (-1, 2)]:
            x = x + d[0]
            y = y + d[1]
            if (x, y) in self.g:
                self.g[(x, y)] = "x"

    def qu(self, i, j):
        v = self.g.get((i, j), 1)
        if v == "x" or v == "o":
            return 0
        return v

    def suan(self):
        self.g[(0, 0)] = 1
        for i in range(self.w + 1):
            for j in range(self.h + 1):
                if self.g[(i, j)] != "o":
                    continue
                self.g[(i, j)] = self.qu(i - 1, j) + self.qu(i, j - 1)
        return self.g[(self.w, self.h)]

    def kan(self):
        for i in range(self.w + 1):
            line = ""
            for j in range(self.h + 1):
                line += str(self.g[(i, j)]) + "\t"
            print(line)


def test():
    q = Qipan(6, 6)
    q.fang_ma(3, 3)
    q.suan()
    q.kan()


def main():
    n, m, x, y = map(int, input().split())
    q = Qipan(n, m)
    q.fang_ma(x, y)
    print(q.suan())


if __name__ == '__main__':
    # test()
    main()
