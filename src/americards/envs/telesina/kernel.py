"""Telesina in a batch."""

from americards.bots.compiled import subroutine
from americards.bots.prng import Prng
from americards.bots.stud.engine import begin
from americards.bots.stud.kernels.dealing import shuffle
from americards.bots.telesina.bitboards import NUMBERS, lowest_rank
from americards.bots.telesina.kernels.hands import rate_all
from americards.envs.stepping import stepper
from americards.envs.stud.encoding import StudEncoding
from americards.envs.stud.kernel import Setup, StudTables, Transcript, observe, take_action


def tables(encoding: StudEncoding, size: int) -> StudTables:
    bits = {card: NUMBERS[card] for card in encoding.deck}
    return StudTables(advance, encoding, bits, lowest_rank(encoding.deck), size)


@subroutine
def _deal(setup: Setup, transcript: Transcript, prng: Prng) -> None:
    shuffle(transcript.table, transcript.cards, setup.deck, prng)
    rate_all(transcript.table, transcript.cards, setup.ranking)
    begin(transcript.table, transcript.cards, setup.ante)


advance = stepper(take_action, _deal, observe)
