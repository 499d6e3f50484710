import pytest

from bot.interaction.throttle import Throttle
from rules import InputError


def test_a_flood_slows_only_its_sender_and_only_for_a_while():
    now = 0
    throttle = Throttle(lambda: now)
    for _ in range(150):
        throttle.charge(1)
    with pytest.raises(InputError) as refusal:
        throttle.charge(1, cost=5)
    assert (refusal.value.key, refusal.value.values) == ("slow-down", {"seconds": 5})
    throttle.charge(2)
    now = 5
    throttle.charge(1, cost=5)
    with pytest.raises(InputError, match="slow-down"):
        throttle.charge(1)
