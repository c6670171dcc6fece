import pytest

from generator.cards.deck import members
from generator.cards.lookup import find_deck
from generator.cards.notation import read_cards, show_cards
from generator.cards.standard import STANDARD
from generator.errors import BadInput
from tests.conftest import ROOT

pytestmark = pytest.mark.quick

CSV = "name,count,rank,suit,tags\nÉclair,2,10,sun,hot rare\nGale,1,9,moon,\nBlank,3,,,rare\n"
LIST = "4 Lightning Bolt\n2 Borborygmos, Enraged\n20 Mountain\n"


@pytest.mark.parametrize(
    "typed", ["3d 10S TH,3H, 10d", "Ts3dTh3hTd", "10♠️ 10♥ 10♦ 3♥ 3♦", "47 34 21 27 14"]
)
def test_cards_are_read_in_any_notation_and_printed_in_one(typed):
    assert show_cards(STANDARD, members(read_cards(STANDARD, typed))) == "10S 10H 10D 3H 3D"


def test_a_card_may_be_named_once_for_each_copy():
    pinochle = find_deck("Pinochle")
    assert read_cards(pinochle, "AS AS").bit_count() == 2
    with pytest.raises(BadInput, match="only 2 copies"):
        read_cards(pinochle, "AS AS AS")


def test_names_with_spaces_and_commas_are_cards(deck):
    cards = deck(LIST, "deck.txt")
    held = read_cards(cards, 'mountain, "Lightning Bolt" Borborygmos, Enraged')
    assert [cards.labels[card] for card in members(held)] == list(cards.names)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CSV,
        CSV.replace("\n", "\r\n"),
        CSV.replace("\n", "\r"),
        CSV.replace(",", ";"),
        CSV.replace(",", "\t"),
        "sep=;\n" + CSV.replace(",", ";"),
        CSV.replace(",", " , "),
        CSV.replace("name,count", "Name,COUNT"),
        CSV.replace("\n", "\n,,,,\n\n"),
        "My deck, second draft,,,\n\n" + CSV,
        "Name\n" + CSV,
        CSV.replace("\n", ",\n"),
        CSV.replace(",2,", ",2.0,"),
        CSV.replace("hot rare", '"Hot, rare"'),
    ],
)
def test_a_csv_as_spreadsheets_save_it_is_the_same_deck(deck, saved):
    assert deck(saved) == deck(CSV)
    assert (len(deck(CSV)), deck(CSV).ranks) == (6, ("9", "10"))


@pytest.mark.parametrize(
    ("ranks", "rising"),
    [("Page Knight Queen", "Page Knight Queen"), ("10 2 1", "1 2 10"), ("ace k T 2", "2 10 K A")],
)
def test_ranks_rise_as_they_appear_unless_they_have_an_order(deck, ranks, rising):
    text = "name,rank\n" + "".join(f"card {rank},{rank}\n" for rank in ranks.split())
    assert deck(text).ranks == tuple(rising.split())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("thing,count\nA,1\n", 'no header with a "name"'),
        ("name,number\nA,2\n", 'Did you mean "count"'),
        ("name,count\nA,two\nB,-1\n", "(?s)line 2.*line 3"),
        ("name,count\nA,2\nB,\n", "line 3: the count is empty"),
        ("name,count\nA,1.000\n", "not a whole number"),
        ("name,count\nA, the first,1\n", "more cells"),
        ("name,count\nA,2\nB,3\nTotal,5\n", "is a sum"),
        ('name,count\n"A,2\nB,3\n', "never closed"),
        ("name,count\nA,999999999\n", "limit is 1,000"),
        ("name\n", "no cards"),
        ("name\nÉ\n".encode("cp1252"), "line 2: not UTF-8"),
        ("name\n" + " " * 1_000_000, "limit of 1 MB"),
    ],
    ids=lambda text: repr(text[:25]),
)
def test_a_doubtful_csv_is_refused_with_its_cause(deck, text, message):
    with pytest.raises(BadInput, match=message):
        deck(text)


@pytest.mark.parametrize(
    "exported",
    [
        "\ufeff" + LIST.replace("\n", "\r\n\r\n"),
        "Deck\n4x Lightning Bolt (M10) 146 *F*\n2 X Borborygmos, Enraged [GTC]\n20\tMountain\n",
        "My deck\n// Spells\n4 lightning bolt # best\nCreatures (2)\n2 Borborygmos, Enraged\n"
        "Lands:\n10 Mountain (ZEN) 1\n10 Mountain (M20) 2\n",
        LIST + "\nSIDEBOARD:\n4 Smash\n",
        LIST + "SB: 4 Smash\n",
        LIST + "// Sideboard\n4 Smash\n",
        "Commander\n1 Krenko\n\nDeck\n" + LIST,
    ],
)
def test_a_deck_list_as_programs_export_it_is_the_same_deck(deck, exported):
    names = [face.name.lower() for face in deck(exported, "deck.txt").faces]
    assert names == [face.name.lower() for face in deck(LIST, "deck.txt").faces]


def test_a_sideboard_is_left_out_and_we_say_so(deckproof, deck):
    ran = deckproof("count 'has(Mountain)' --json --hand 1 --deck", ROOT / "tests/decks/burn.txt")
    assert ran.json["total"] == 60
    assert "sideboard (4 cards) is left out" in ran.err
    assert len(deck("60 Island\n\n15 Smash\n", "deck.txt")) == 60


def test_a_line_with_no_count_is_not_guessed_at(deck):
    with pytest.raises(BadInput, match='line 4: "Sol Ring" has no count'):
        deck(LIST + "Sol Ring\n", "deck.txt")


def test_a_card_number_may_be_written_in_any_digits():
    assert read_cards(STANDARD, "²") == read_cards(STANDARD, "2")
