"""Hands that the Amerikaner tests share. The last seat deals, so p1 speaks first."""

from americards.amerikaner import GAME
from tests.tables import table

# p1 is strong in spades, p2 has none, p3 has the king, and p4 has no face card but an ace.
FOUR = [
    "2s 6s 7s 8s 9s Ts Js Qs As Kh Ah Ad Kd",
    "3h 5h 9h Qh 2d 9d Jd Qd 2c 6c Tc Jc Kc",
    "3s Ks 2h 6h Th Jh 3d 5d 6d 8d 5c 7c Qc",
    "4s 5s 4h 7h 8h 4d 7d Td 3c 4c 8c 9c Ac",
]
# A suit each: whoever leads with their own suit as trumps, or at no trumps, takes every trick.
SUITS = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "shdc"]
FIVE = [
    "9s Ts Js Qs As Ah Kh Ad 2c 3c",
    "2s 3s 2h 3h 4h 2d 3d 4c 5c 6c",
    "4s Ks 5h 6h 7h 4d 5d 7c 8c 9c",
    "5s 6s 8h 9h Th 6d 7d 8d Tc Jc",
    "7s Jh Qh 9d Td Jd Qd Qc Kc Ac",
]
KITTY = "8s Kd"
JOKERS = [
    "3s 5s 2h 5h 7h 8h Jh 2d Kd 9c X1",
    "As 3h 4h Th Jd Ad 5c 8c Tc Jc X2",
    "7s Ks 6h Qh Kh 4d 2c 3c 6c 7c Ac",
    "2s 4s 6s 8s 9s Ts Qs 3d 5d 4c X3",
    "Js 9h Ah 6d 7d 8d 9d Td Qd Qc Kc",
]
SEVEN = "p1 bid 7, pass, pass, pass"
SEVEN_OF_FIVE = f"{SEVEN}, pass"


def four(moves="", **more):
    return table(GAME, FOUR, moves, **more)


def suits(moves="", **more):
    return table(GAME, SUITS, moves, **more)


def five(moves="", **more):
    return table(GAME, FIVE, moves, kitty=KITTY, **more)


def jokers(moves="", **more):
    return table(GAME, JOKERS, moves, jokers=True, **more)
