from collections import Counter
from hashlib import shake_128

import pytest

from target20.dice.random import RandomDice


def faces(dice, sides, count):
    return [dice.die(sides, "test", "") for _ in range(count)]


def chi_square(counts, cells):
    expected = sum(counts.values()) / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_every_byte_once_gives_every_face_equally_often(monkeypatch):
    for sides in range(1, 257):
        dice = RandomDice(0)
        monkeypatch.setattr(dice, "_bytes", bytes(range(256)))
        monkeypatch.setattr(dice, "_used", 0)
        each = 256 // sides
        assert Counter(faces(dice, sides, each * sides)) == dict.fromkeys(range(1, sides + 1), each)


@pytest.mark.parametrize("sides", [300, 43_690, 1_000_000])
def test_big_dice_are_even(sides):
    rolled = faces(RandomDice(1), sides, 10_000)
    # Nine degrees of freedom pass 27.9 once in a thousand times.
    assert chi_square(Counter((face - 1) * 10 // sides for face in rolled), 10) < 27.9


def test_nearby_seeds_are_unrelated():
    firsts = [RandomDice(seed).die(4, "test", "") for seed in range(-4000, 4000)]
    assert chi_square(Counter(zip(firsts[::2], firsts[1::2], strict=True)), 16) < 37.7


def test_a_seed_gives_one_stream_everywhere():
    stream = shake_128(b"ff/0").digest(504) + shake_128(b"ff/1").digest(96)
    dice = RandomDice()
    faces(dice, 6, 700)
    dice.reseed(255)
    assert faces(dice, 256, 600) == faces(RandomDice(255), 256, 600) == [b + 1 for b in stream]


def test_dice_without_a_seed_differ():
    assert faces(RandomDice(), 20, 30) != faces(RandomDice(), 20, 30)
