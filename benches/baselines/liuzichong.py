"""A right solution in Python, on which the benchmark times `boardjudge check`."""

import sys

for case, count in enumerate(sys.stdin, 1):
    board = [11, 10, 9, 8, 12, 0, 0, 7, 1, 0, 0, 6, 2, 3, 4, 5]
    for _ in range(int(count)):
        piece, direction = map(int, sys.stdin.readline().split())
        start = board.index(piece)
        end = start + (-4, 4, -1, 1)[direction - 1]
        board[start], board[end] = 0, piece
        for line in range(end - end % 4, end - end % 4 + 4), range(end % 4, 16, 4):
            text = "".join("." if not board[i] else "eA"[(board[i] > 6) == (piece > 6)] for i in line)
            if text in ("AAe.", ".AAe", "eAA.", ".eAA"):
                board[line[text.index("e")]] = 0
    print(f"#Case {case}:")
    print(("%3d%3d%3d%3d\n" * 4) % tuple(board), end="")
