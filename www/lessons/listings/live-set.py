from collections import Counter

def next_generation(live):
    counts = Counter()  # @start
    for r, c in live:
        for dr in (-1, 0, 1):
            for dc in (-1, 0, 1):
                if dr or dc: counts[r + dr, c + dc] += 1  # @tally

    result = set()
    for cell, count in counts.items():
        stays = count == 2 and cell in live
        if count != 3 and not stays: continue  # @lonely @crowded @stays-dead
        result.add(cell)  # @born @survives
    return result  # @done
