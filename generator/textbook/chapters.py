"""The poker site in its teaching order."""

from generator.events.ladder import POKER, ROYAL_FLUSH
from generator.site.pages.contents import Chapter

CHAPTERS = [
    Chapter(
        "Counting hands",
        "Turn a hand into a few choices, multiply them, and divide by all the hands.",
        [
            "build-a-hand.html",
            *(
                f"hands/{key.replace('_', '-')}.html"
                for key in (ROYAL_FLUSH.key, *POKER)
                if key != "five_of_a_kind"
            ),
            "practice.html",
        ],
    ),
    Chapter(
        "Checking by computer",
        "List every hand or deal at random, and learn how far to trust the result.",
        ["pokerReadMe.html", "lab.html", "shuffling.html"],
    ),
    Chapter(
        "Independence and conditions",
        "When chances multiply, and how they change once you know something.",
        [
            "dice.html",
            "conditional.html",
            "positive-test.html",
            "worked-questions.html questions/*",
        ],
    ),
    Chapter(
        "Deals, waits and bets",
        "Several hands at once, cards in order, and what happens on average.",
        ["bridge.html", "first-ace.html", "orders.html", "fair-bet.html"],
    ),
    Chapter(
        "Beyond five cards",
        "The same counting for hold’em, wild cards and other decks.",
        [
            "seven-cards.html tables/seven-cards.html seven-cards/*",
            "showdowns.html",
            "variants.html jokers/* tables/* deck.html",
        ],
    ),
    Chapter(
        "On your own",
        "A puzzle with no cards in it, your own questions, and a site of your own.",
        ["caesar.html", "ask.html", "checks.html", "about-deckproof.html"],
    ),
]
