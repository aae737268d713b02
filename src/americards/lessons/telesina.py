"""A first deal of Telesina. The learner's last card misses the flush, and the vela makes it."""

from americards.core.words import N_
from americards.lessons.lesson import Lesson, Note
from americards.lessons.stud import ANTE, HOLE, KINDS, NEW_ROUND, Script
from americards.telesina import View

HANDS = ("9h Ah Jh 7h Qs", "Kd Ks 8d Kc 8s", "Td 9s 7s Js 7d")
VELA = "Th"

_TO_COME = N_(
    "When everyone has five cards, one more is turned in the middle for all to use. "
    "That is the vela, and nobody knows it yet."
)
_LAST_OWN = N_(
    "That was your last card, and it is no heart. {name} shows two pair. "
    "But after this round the vela is turned."
)
_TURNED = N_(
    "The vela is {shared}. It belongs to everyone, so each player has six cards, "
    "and the best five of them play."
)
_FLUSH = N_(
    "With the vela you have five hearts: a flush! Your {spare} does not play. {name} has at best "
    "a full house, and with only 32 cards a flush is rarer, so it ranks higher."
)
_SHOWDOWN = N_(
    "That was the showdown. The best five of six cards play: your four hearts and the vela, "
    "{shared}, but not {spare}. In Telesina that flush beats {name}’s full house."
)
_MISSED = N_(
    "The deal ended before the vela was turned, so it stays unknown. "
    "It would have been a sixth card for everyone, and the best five play."
)
_SCRIPT = Script(
    notes={
        1: [ANTE, HOLE, Note(_TO_COME, "shared")],
        2: [NEW_ROUND],
        3: [KINDS],
        4: [Note(_LAST_OWN, "boards")],
        5: [Note(_TURNED, "shared"), Note(_FLUSH, "hand")],
    },
    calls={
        2: N_(
            "{name} has bet. You can call (pay {chips} to stay in), raise (bet more) or fold "
            "(give up the pot). All your cards are hearts, the top suit, so call."
        ),
        3: N_(
            "You can call (pay {chips}), raise (bet more) or fold (give up). A fifth heart "
            "makes a flush, and your last card and the vela are two chances: call."
        ),
        4: N_("If the vela is a heart, you have your flush. Pay {chips} to see it: call."),
    },
    showdown=[Note(_SHOWDOWN)],
    price=0.3,
    missed=[Note(_MISSED)],
    bets={
        1: N_(
            "The highest open card must start the betting: that is the bring-in. "
            "Your ace has a second heart with it, so bet the most, {to}."
        ),
        2: N_(
            "Nobody has bet in this round. You may check, and stay in for nothing, or bet. "
            "Three hearts with an ace are a fine start, so bet {to}."
        ),
    },
)

LESSON: Lesson[View] = Lesson(HANDS, _SCRIPT.move, _SCRIPT.guide, VELA)
