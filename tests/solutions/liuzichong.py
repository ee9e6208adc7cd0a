# A right solution. The tests make each mistake as a small edit of it.
case = 0
while True:
    try:
        count = int(input())
    except EOFError:
        break
    board = [11, 10, 9, 8, 12, 0, 0, 7, 1, 0, 0, 6, 2, 3, 4, 5]
    for _ in range(count):
        piece, direction = map(int, input().split())
        start = board.index(piece)
        end = start + (-4, 4, -1, 1)[direction - 1]
        board[start], board[end] = 0, piece
        for line in range(end - end % 4, end - end % 4 + 4), range(end % 4, 16, 4):
            text = "".join("." if not board[i] else "eA"[(board[i] > 6) == (piece > 6)] for i in line)
            if text in ("AAe.", ".AAe", "eAA.", ".eAA"):
                board[line[text.index("e")]] = 0
    case += 1
    print(f"#Case {case}:")
    print(("%3d%3d%3d%3d\n" * 4) % tuple(board), end="")
