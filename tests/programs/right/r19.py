import sys, threading
from functools import cache
sys.setrecursionlimit(1 << 20)
threading.stack_size(32 << 20)
def 主程序():
    行, 列, *马 = map(int, sys.stdin.buffer.readline().split())
    @cache
    def 走(甲, 乙):  # 记忆化搜索
        match sorted((abs(甲 - 马[0]), abs(乙 - 马[1]))):
            case [0, 0] | [1, 2]: return 0
            case _ if 甲 > 行 or 乙 > 列: return 0
            case _ if (甲, 乙) == (行, 列): return 1
        return 走(甲 + 1, 乙) + 走(甲, 乙 + 1)
    sys.stdout.write(f"{走(0, 0)}\n")
    print(走.cache_info(), file=sys.stderr)
threading.Thread(target=主程序).start()
