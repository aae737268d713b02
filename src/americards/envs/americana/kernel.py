"""Americana in a batch."""

from americards.americana import Rules
from americards.bots.americana.bitboards import numbers
from americards.bots.americana.kernels.hands import ranking_of, rate_all
from americards.bots.compiled import subroutine
from americards.bots.prng import Prng
from americards.bots.stud.engine import begin
from americards.bots.stud.kernels.dealing import shuffle
from americards.envs.stepping import stepper
from americards.envs.stud.encoding import StudEncoding
from americards.envs.stud.kernel import Setup, StudTables, Transcript, observe, take_action


def tables(encoding: StudEncoding, rules: Rules, size: int) -> StudTables:
    bits, ranks_first = numbers(rules.suit_order), ranking_of(rules).ranks_first
    return StudTables(advance, encoding, bits, ranks_first, size)


@subroutine
def _deal(setup: Setup, transcript: Transcript, prng: Prng) -> None:
    shuffle(transcript.table, transcript.cards, setup.deck, prng)
    rate_all(transcript.table, transcript.cards, setup.ranking)
    begin(transcript.table, transcript.cards, setup.ante)


advance = stepper(take_action, _deal, observe)
