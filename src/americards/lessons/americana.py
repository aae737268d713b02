"""A first deal of Americana. The learner's last card makes the flush."""

from americards.americana import View
from americards.core.words import N_
from americards.lessons.lesson import Lesson, Note
from americards.lessons.stud import ANTE, HOLE, KINDS, NEW_ROUND, Script

HANDS = ("9c Ac Jc 7c Qc", "Kh Ks 8d Kd 8h", "Td 9h 7s Js 7d")

_FLUSH = N_(
    "Five clubs: a flush! {name} has at best a full house, three of a kind and a pair. "
    "With only 32 cards a flush is rarer, so it ranks higher."
)
_SHOWDOWN = N_(
    "That was the showdown: the hole cards are turned up, and the best hand takes "
    "the pot. In Americana your flush beats {name}’s full house."
)
_SCRIPT = Script(
    notes={1: [ANTE, HOLE], 2: [NEW_ROUND], 3: [KINDS], 4: [Note(_FLUSH, "hand")]},
    calls={
        2: N_(
            "{name} has bet. You can call (pay {chips} to stay in), raise (bet more) or fold "
            "(give up the pot). All your cards are clubs, so call."
        ),
        3: N_(
            "One more club would give you a flush, five cards of one suit. "
            "That is worth {chips}: call."
        ),
    },
    showdown=[Note(_SHOWDOWN)],
    price=0.2,
)

LESSON: Lesson[View] = Lesson(HANDS, _SCRIPT.move, _SCRIPT.guide)
