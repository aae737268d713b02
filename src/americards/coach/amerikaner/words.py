"""All that the Amerikaner coach can say, by kind."""

from americards.coach.reason import Reason, Value, because
from americards.core.words import N_

WORDS = {
    # What a hand holds. These go into the sentences of the auction.
    "hand.tops": N_("{length} {suit} and the top cards {cards}"),
    "hand.one-top": N_("{length} {suit} and one top card, {card}"),
    "hand.void": N_("{length} {suit}, no {void} and the top cards {cards}"),
    "hand.no-tops": N_("{length} {suit} and no top card"),
    # The auction
    "bidding.worth": N_("You hold {hand}: {bid} makes {percent}% of the time"),
    "bidding.too-high": N_("You hold {hand}: {bid} makes only {percent}% of the time"),
    "bidding.hopeless": N_("You hold {hand}, far too little for {bid}"),
    "bidding.every-trick": N_(
        "{bid} needs every trick, and your {card} may lose one: it makes {percent}% of the time"
    ),
    "bidding.stretch": N_(
        "{bid} makes {percent}% of the time, and its extra points do not pay for the risk"
        " of losing {stake}"
    ),
    "bidding.too-low": N_(
        "Extra tricks score nothing, and your {length} {suit} are worth a higher bid than {bid}"
    ),
    "bidding.not-worth-calling": N_(
        "You can expect more as the partner or a defender than by calling {bid} with "
        "{length} {suit}"
    ),
    "bidding.pass-is-final": N_(
        "A pass is final, and gives up the chance to make your {length} {suit} trumps"
    ),
    "bidding.too-weak": N_(
        "You hold {hand}, and even {bid} would make only {percent}% of the time"
    ),
    "bidding.stay-out": N_("You hold {hand}, and stay free to defend or to be the partner"),
    "bidding.all-pass": N_("Nobody has bid, so there is no contract"),
    "bidding.redeal": N_("You have no king, queen or jack, so you can ask for new cards"),
    "bidding.keeps-a-poor-hand": N_("This keeps a hand with no king, queen or jack"),
    "bidding.throws-it-in": N_("A redeal throws in a hand that can score, with {length} {suit}"),
    # The match
    "match.behind": N_(
        "You are {gap} behind in the last deal, and {bid} makes {percent}% of the time"
    ),
    "match.outbid": N_(
        "{player} reaches the target by making that bid, so take it away: {bid} makes "
        "{percent}% of the time"
    ),
    "match.plays-to-fail": N_(
        "Making the contract would lose you the match, so play {card} to let it fail"
    ),
    "match.helps-the-winner": N_("{card} helps to make a contract that loses you the match"),
    # The discard
    "discard.keeps-trumps": N_("It keeps {length} {suit} for trumps"),
    "discard.throws-trumps": N_("It throws {cards} from {suit}, the suit to make trumps"),
    "discard.keeps-tops": N_("It keeps {cards}, which can win tricks"),
    "discard.throws-tops": N_("It throws away {cards}, which could have won tricks"),
    "discard.void": N_("It leaves you with no {suit}, so you can trump that suit at once"),
    "discard.shortens": N_("It leaves only {cards} in {suit}, so you can soon trump that suit"),
    "discard.no-void": N_("It keeps {cards}, so you must follow in {suit} instead of trumping"),
    "discard.losers": N_("It gets rid of {cards}, which higher cards would beat"),
    "discard.keeps-losers": N_("It keeps {cards}, which higher cards can beat"),
    # Trumps and the named card
    "contract.longest": N_("No suit of yours is longer than {suit}: {cards}"),
    "contract.longer": N_("You have more trumps in {suit}: {cards}"),
    "contract.shorter": N_("Your only trumps would be {cards}"),
    "contract.none-held": N_("You would have no trump at all"),
    "contract.stronger": N_("Your {suit} are the stronger trumps: {cards}"),
    "contract.weaker": N_("Your {suit} are weaker: {cards}"),
    "contract.needs-to-be-trumps": N_(
        "{cards} need to be trumps to win tricks, and the named card strengthens them"
    ),
    "contract.wins-anyway": N_("{card} can win a trick without being a trump"),
    "contract.no-trumps": N_("Without trumps nobody can trump your {cards}"),
    "contract.wastes-length": N_(
        "Without trumps, your {length} {suit} cannot stop the other suits"
    ),
    "contract.name-highest": N_(
        "{card} is the highest card that you lack in {suit}, so naming it brings it to your side"
    ),
    "contract.name-lower": N_("{higher} is higher than {card}, and may be with a defender"),
    # The first trick
    "opening.low": N_("The named {named} must fall to this trick, so a low card will do"),
    "opening.wasted": N_("{card} is wasted on the trick to which {named} must fall"),
    # Drawing and keeping trumps
    "trumps.draw-high": N_("Draw trumps with {card}, the highest one left"),
    "trumps.draw": N_("Draw trumps: the defenders may still hold some"),
    "trumps.not-drawn": N_("{card} leaves the defenders any trumps that they hold"),
    "trumps.keep": N_("The defenders have no trumps, so keep yours and lead {suit}"),
    "trumps.already-drawn": N_("The defenders have no trumps left, so {card} draws none of theirs"),
    "trumps.could-trump": N_("{card} spends a trump that you could use on {suit}"),
    "trumps.ruff": N_("You have no {suit}, so trump with {card}"),
    "trumps.overruff": N_("{player} has trumped, and {card} goes over it"),
    "trumps.save": N_("Throw {card}, and keep your trumps for later"),
    "trumps.spent": N_("{card} uses up a trump on this trick"),
    "trumps.wasted": N_("{card} throws away a trump without winning the trick"),
    "trumps.may-be-trumped": N_("{player} has no {suit} and may trump {card}"),
    "trumps.likely-void": N_("An opponent may well have no {suit}, and trump {card}"),
    # Leads
    "lead.wins-when-led": N_(
        "{card} wins any trick that it leads, and you may not get the lead again"
    ),
    "lead.can-wait": N_("{card} wins whenever you lead it, so it can wait"),
    "lead.sure": N_("{card} is sure to win: nobody can beat it or trump it"),
    "lead.ace": N_("Cash {card} while the others are likely to follow in {suit}"),
    "lead.now-high": N_("Your {card} is now high in {suit}"),
    "lead.sequence": N_("{card} drives out {higher}, and then your {next} is high"),
    "lead.singleton": N_("{card} is your last card in {suit}, so you can trump the next round"),
    "lead.long-suit": N_("Lead your long {suit}, to set up the last of them"),
    "lead.longer-suit": N_(
        "Lead from your longer suit, {suit}, where a small card can win in the end"
    ),
    "lead.develop": N_("Work on {suit}, where your {top} can become high"),
    "lead.exit": N_("{card} gives up the lead cheaply, and keeps {kept} for later"),
    "lead.safer": N_("Lead {suit}, which no opponent is known to lack"),
    "lead.passive": N_("{card} is a low card, and costs little to lose"),
    "lead.top": N_("{card} also beats {between}, which is still out"),
    "lead.wait": N_("Lead {suit}, and let the others lead {other} to you"),
    "lead.underlead": N_("{card} can lose the trick, though your {top} is high"),
    "lead.away-from-honour": N_("{card} leads away from your {honour} while {higher} is still out"),
    "lead.beatable": N_("{card} can lose to {higher}, which is still out"),
    "lead.barren": N_("{card} does less to set up a trick: you have nothing above {top} in {suit}"),
    "lead.shorter-suit": N_("{card} opens a short suit, and does nothing for your longer {suit}"),
    "lead.gives-up-control": N_("Leading {card} now sets up {higher} for whoever holds it"),
    "lead.entry": N_("{card} spends a winner that could bring you the lead later"),
    # Playing with a partner
    "partner.making-trick": N_("{card} makes sure of the trick that makes the contract"),
    "partner.winning": N_("Your partner is already winning this with {theirs}"),
    "partner.overtaken": N_("{card} is spent on a trick that your side is already winning"),
    "partner.protect": N_("Your partner’s {theirs} can still be beaten, so go over it with {card}"),
    "partner.unprotected": N_(
        "{card} leaves it to your partner’s {theirs}, and {player} has yet to play"
    ),
    "partner.take-the-lead": N_("Overtake your partner with {card}, so that you lead next"),
    "partner.plays-later": N_("Your partner plays after you and may win it, so keep {kept}"),
    "partner.ruff": N_("Your partner has no {suit} and may trump"),
    "partner.unblock": N_("Unblock with {card}, so that your partner can keep the lead in {suit}"),
    "partner.blocks": N_("{card} keeps {kept}, which may get in the way of your partner’s {suit}"),
    # Defence
    "defence.setting-trick": N_("This is the setting trick, and {card} makes sure of it"),
    "defence.try-to-set": N_("One more trick sets the contract, and {card} may win this one"),
    "defence.winning": N_("{player} defends with you, and is already winning this with {theirs}"),
    "defence.own-trick": N_("Each defender scores their own tricks, and {card} goes over {player}"),
    "defence.ruff": N_("{player} defends with you, has no {suit} and may trump"),
    "defence.force": N_("{player} has no {suit}, and must spend a trump to win this"),
    "defence.leads-trumps": N_("{card} draws trumps, which does the caller’s work"),
    # Following to a trick
    "follow.sure": N_("{card} is sure to win the trick"),
    "follow.high": N_("{card} is the highest card left in {suit}, so it wins unless it is trumped"),
    "follow.cover": N_("{card} goes over {theirs}, and either wins or forces out a better card"),
    "follow.cheaply": N_("Win it cheaply: {card} is enough, and you keep {kept}"),
    "follow.finesse": N_("{card} also beats {theirs}, and keeps {kept} for later"),
    "follow.too-high": N_("{card} is higher than it takes to beat {theirs}"),
    "follow.beatable": N_("{player} plays after you, and may beat {card} with {higher}"),
    "follow.gives-it-up": N_("{card} gives the trick to {player}"),
    "follow.does-not-beat": N_("{card} leaves {player} winning with {theirs}"),
    "follow.lost": N_("You cannot win this trick, so play low"),
    "follow.hold-up": N_("Play {card}, and keep {kept} for a later trick"),
    "follow.too-early": N_("{card} spends your best card in {suit} on this trick"),
    "follow.wasted": N_("{card} cannot win this trick either, and is the better card to keep"),
    "follow.equals": N_("{card} is as good as {other}: no card between them is still out"),
    # What to throw
    "throw.keep-winner": N_("Keep {kept}, which is high in {suit}"),
    "throw.winner": N_("{card} throws away the highest card left in {suit}"),
    "throw.keep-lead": N_("Keep {kept}, which wins a trick if you lead it"),
    "throw.sure-lead": N_("{card} wins only when it is led, so here it is thrown away"),
    "throw.keep-guard": N_("Keep {kept} as a guard for your {honour}"),
    "throw.guard": N_("Without {card}, your {honour} can fall under {higher}"),
    "throw.void": N_("{card} is your last card in {suit}, so you can trump that suit"),
    "throw.shorten": N_("{card} shortens your {suit}, so you can trump that suit sooner"),
    "throw.no-void": N_("{card} keeps {kept}, so it takes longer before you can trump {suit}"),
    "throw.loser": N_("{card} can be spared, since {higher} and {second} are still out"),
    "throw.prospect": N_(
        "{card} is nearer to winning a trick than {kept}: fewer cards above it are out"
    ),
    "throw.keep-length": N_("Keep your length in {suit}, whose last cards may win"),
    "throw.length": N_("{card} shortens your long {suit}"),
    "throw.dead-suit": N_("Nobody else has {suit}, so {card} can win only if you get the lead"),
    "throw.keep-stopper": N_("Keep {kept}, which can beat {lower} if {suit} are led"),
    "throw.stopper": N_("{card} is your last card in {suit}, and could still beat {lower}"),
    # A pass round
    "pass-round.duck": N_("Every trick costs a point, and {card} cannot win this one"),
    "pass-round.takes": N_("{card} goes over {theirs}, and every trick costs a point"),
    "pass-round.shed": N_("{card} cannot win this trick, so get rid of it now"),
    "pass-round.take-high": N_("Take this one with {card}, and keep {kept} to duck with later"),
    "pass-round.keeps-danger": N_(
        "{card} leaves you with {kept}, which is likelier to win a trick later"
    ),
    "pass-round.low": N_("{card} is low enough for another player to go over it"),
    "pass-round.high": N_(
        "Fewer cards can go over {card}, so it is likelier to cost you the trick"
    ),
    "pass-round.sure": N_("Nobody can go over {card}, so it costs you a point"),
    "pass-round.void": N_(
        "{card} shortens your {suit}, so you can throw high cards on that suit sooner"
    ),
    "pass-round.spends-escape": N_(
        "{card} spends a low card that could keep you out of a later trick"
    ),
    # Where the cards give no simple reason
    "figures.makes": N_("The contract makes {percent}% of the time"),
    "figures.makes-less": N_("The contract makes {percent}% of the time, against {better}%"),
    "figures.throws-it": N_(
        "The contract all but surely fails, where the better move makes it {better}% of the time"
    ),
    "figures.sets": N_(
        "The contract fails {percent}% of the time, and you average {tricks} tricks"
    ),
    "figures.sets-less": N_("The better move sets the contract more often: {better}% of the time"),
    "figures.tricks": N_("You end with {tricks} tricks on average"),
    "figures.other-tricks": N_("You end with {tricks} tricks on average, against {better}"),
    # Why a sound player leaves a move that shows more
    "figures.too-bold": N_("{bid} has a higher figure, but it fails too often for a sound player"),
    "figures.loyal": N_("Another card has a higher figure, but it risks your own contract"),
    "figures.loses-the-match": N_("Another card scores more, but only by making that contract"),
}


def told(kind: str, /, **values: Value) -> Reason:
    return because(kind, WORDS[kind], **values)
