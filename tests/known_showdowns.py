"""Showdowns with known answers. The figures are the first player's.

Match-ups were counted board by board with phevaluator 0.6.0. Those with a range add up match-ups
counted by classes of board, by another program than ours.
"""

# fmt: off
KNOWN = {
    "Aces against kings": (
        "AcAs KhKd", 1712304, 1388072, 6538, "29603/36432"),
    "The same, sharing suits": (
        "AcAs KcKs", 1712304, 1410336, 9308, "707495/856152"),
    "A coin flip": (
        "AsKs QdQc", 1712304, 787966, 6732, "197833/428076"),
    "A flush draw against a set": (
        "AhKh QsQc --board Qh8h3d", 990, 253, 0, "23/90"),
    "Two nines seen": (
        "9s9h AcKd --dead 9d9c", 1370754, 627748, 3875, "1259371/2741508"),
    "Pots split two and three ways": (
        "AsKd AhKc 7c7d", 1370754, 27861, 461302, "386707/2056131"),
    "The fifth card of a flush decides": (
        "5dAh Qc7d --board QdJd9dKc6d", 1, 0, 0, "0"),
    "The kicker plays": (
        "AsQd AhJc --board Ad9s7c4h2d", 1, 1, 0, "1"),
    "The kicker doesn't play": (
        "AsQd AhJc --board AdKs8c8h2d", 1, 0, 1, "1/2"),
    "Omaha": (
        "AsKsQdJd 2c7cJh9d", 1086008, 693486, 0, "346743/543004"),
    "Omaha: one heart makes no flush": (
        "AhKcQcJc 9h8h2c2d --board Th7h3h4h5s", 1, 0, 0, "0"),
    "Any aces against any kings": (
        "AA KK", 61642944, 50371344, 285228, "255121/311328"),
    "Queens against tens or better": (
        "QhQs TT+", 42807600, 20500392, 1817526, "475759/951280"),
    "Aces against any two cards": (
        "AsAh random", 2097572400, 1781508418, 11402312, "893604787/1048786200"),
    "Two ranges": (
        "QQ+,AKs 22+,ATs+,KQs,AJo+", 4263636960, 2968475868, 113464344, "25210067/35530308"),
}
# fmt: on
