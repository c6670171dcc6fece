import pytest

from generator.cards.lookup import find_deck


@pytest.fixture
def deck(tmp_path):
    def read(text, name="deck.csv"):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return find_deck(str(tmp_path / name))

    return read
