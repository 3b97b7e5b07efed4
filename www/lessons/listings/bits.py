# Adds three bits in every column at once.
def add(a, b, c):
    return a ^ b ^ c, (a & b) | ((a ^ b) & c)

def next_generation(rows, cols):
    result = []  # @start
    for r, row in enumerate(rows):
        up = rows[r - 1] if r > 0 else 0  # @rows
        down = rows[r + 1] if r + 1 < len(rows) else 0  # @rows
        u1, u2 = add(up << 1, up, up >> 1)  # @up
        s1, s2 = add(row << 1, 0, row >> 1)  # @sides
        d1, d2 = add(down << 1, down, down >> 1)  # @down
        odd, carry = add(u1, s1, d1)  # @ones
        # Is exactly one of the four twos set?
        one_two = ((u2 ^ s2 ^ d2 ^ carry)  # @twos
                   & ((u2 | s2) ^ (d2 | carry)))  # @twos
        lives = one_two & (odd | row)  # @decide
        result.append(lives & ((1 << cols) - 1))
    return result  # @done
