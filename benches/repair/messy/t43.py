class Board:
    def __init__(self, n, m):
        self.n = n
        self.m = m
        self.cell = {}
        self.no = set()
        self.steps = 0

    def put_horse(self, x, y):
        self.no.add((x, y))
        moves = [(2, 1), (1, 2), (-1, 2), (-2, 1),
                 (-2, -1), (-1, -2), (1, -2), (2, -1)]
        for mv in moves:
            nx = x + mv[0]
            ny = y + mv[1]
            if nx in range(self.n) and ny in range(self.m):
                self.no.add((nx, ny))

    def draw(self):
        for i in range(self.n + 1):
            line = ''
            for j in range(self.m + 1):
                line += 'x' if (i, j) in self.no else '.'
            print(line)

    def get(self, i, j):
        if (i, j) in self.cell:
            return self.cell[(i, j)]
        return 0

    def run(self):
        self.cell[(0, 0)] = 1
        for i in range(self.n + 1):
            for j in range(self.m + 1):
                if i + j == 0 or (i, j) in self.no:
                    continue
                self.cell[(i, j)] = self.get(i - 1, j) + self.get(i, j - 1)
                self.steps += 1
        return self.get(self.n, self.m)


n, m = map(int, input().split())
x, y = map(int, input().split())
b = Board(n, m)
b.put_horse(x, y)
# b.draw()
print(b.run())
