from sys import stdin

def main():
    data = stdin.read().split()
    n = int(data[0])
    board = data[1:]
    big = 1000000007
    ways = [[0 for x in range(n)] for y in range(n)]
    found = False

    # top row and left side
    for k in range(n):
        if board[0][k] == ".":
            ways[0][k] = 1
        else:
            break
    for k in range(1, n):
        if board[k][0] == ".":
            ways[k][0] = 1
        else:
            break

    # the rest
    for y in range(1, n):
        for x in range(1, n):
            if board[y][x] == "*":
                break
            ways[y][x] = (ways[y-1][x] + ways[y][x-1]) % big

    print(ways[-1][-1])

if __name__ == "__main__":
    main()
