# A right solution. The tests make each mistake as a small edit of it.

for _ in range(int(input())):
    start, end = input().split()
    files, ranks = (abs(ord(a) - ord(b)) for a, b in zip(start, end))
    straight, diagonal = 0 in (files, ranks), files == ranks
    if start == end:
        print(0, 0, 0, 0)
    else:
        bishop = 1 if diagonal else "Inf" if (files + ranks) % 2 else 2
        print(max(files, ranks), 1 if straight or diagonal else 2, 1 if straight else 2, bishop)
