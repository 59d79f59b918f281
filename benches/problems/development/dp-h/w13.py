import sys
input = sys.stdin.readline

MOD = 1e9 + 7


def main():
    H, W = map(int, input().split())
    A = []
    for _ in range(H):
        A.append(input().rstrip())

    prev = [0] * (W + 1)
    prev[1] = 1
    for i in range(H):
        cur = [0] * (W + 1)
        for j in range(W):
            if A[i][j] == ".":
                cur[j + 1] = (cur[j] + prev[j + 1]) % MOD
        prev = cur
    print(prev[W])


if __name__ == "__main__":
    main()
