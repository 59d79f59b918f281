def count(n, m, x, y):
    return n + m - x - y


count(*map(int, input().split()))
