import os
n, m, x, y = map(int, os.read(0, max(os.fstat(0).st_size, 8192)).split())
# one long integer holds a whole diagonal, 64 bits a cell
v = 1
for t in range(1, n + m + 1):
    v += v << 64
    for i in range(t + 1):
        if (i-x)**2 + (t-i-y)**2 in (0, 5):
            v &= ~(0xFFFFFFFFFFFFFFFF << 64 * i)
os.write(1, b'%d\n' % ((v >> 64 * n) % 2**64))
os._exit(0)
