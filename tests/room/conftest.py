import pytest

from americards.room.requests import dealing


@pytest.fixture(autouse=True)
def _no_redeals(monkeypatch):
    """Random cards, but no hand that a bot would throw in while a test follows the deal."""
    shuffle = dealing.shuffle

    def with_faces(table):
        while True:
            dealt = shuffle(table)
            if table.match.game.for_chips or all(set(hand) & set("KQJ") for hand in dealt.hands):
                return dealt

    monkeypatch.setattr(dealing, "shuffle", with_faces)
