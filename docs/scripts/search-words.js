// What the search knows of English and of the card table.
const SEARCH_WORDS = {
  // These say nothing about the subject of a question.
  fillers: `
    a about after allowed am an and another any anybody anyone are as at be been but by can could
    d did didn do does doesn don for from get gets got happen happens has have he her his how i if in
    into is it its just ll m many may me mean means much my of ok okay on onto or our s she should so some somebody
    someone still t than that the their them then there they this to uno_rules us ve was we were what
    where which will with work works would you your`,

  // Each line is one idea, in all the ways that players and the manual put it.
  // The endings -s, -ed and -ing go without saying.
  synonyms: `
    +1, draw one, draw 1, plus one
    +2, draw two, draw 2, plus two, pick up two, pick up 2
    +4, draw four, draw 4, plus four, wild draw four, wild draw 4, wild +4, pick up four, pick up 4
    +6, draw six, draw 6, plus six
    +10, draw ten, draw 10, plus ten
    0, zero
    7, seven
    wild, wildcard, wild card, joker, black card, colour change, color change
    action card, special card, power card, word card
    colour, color
    108 cards, deck size, cards in a deck, cards in the deck, cards are in, cards are there
    how many players, how many people, number of players, max players, maximum players, 2 to 10
    two players, 2 players, two people, two of us, one on one

    deal, dealt, dealer, start with, begin with, starting hand, hand size
    next round, second round, new round
    go first, goes first, play first, who starts, who begins
    first card, starting card, opening card, turn up, start on
    direction, clockwise, which way, order of play
    play, put, put down, lay, laid, lay down, throw, go on, on top of
    draw, drew, drawn, pick up, take a card
    pick, choose, chose, chosen, select
    have to, has to, must, forced, obliged, compulsory, mandatory
    lose the turn, lose my turn, lose your turn, miss a turn, miss my turn, miss the turn, end your turn
    several cards, two cards, 2 cards, multiple cards, more than one card, double, pair
    at once, same time, together, in one turn
    draw pile, deck, stock, pile
    run out, ran out, empty, no cards left, no more cards, reshuffle
    nobody, no one, stuck, stalemate

    penalty, penalties, punish, punishment, forfeit
    stack, chain
    deflect, pass on, send back, reflect, bounce, block, counter, cancel
    challenge, bluff, cheat, illegally
    jump in, cut in, out of turn, not my turn, interrupt
    swap, trade, switch, exchange
    say uno, said uno, call uno, shout uno, yell uno, declare uno
    forget, forgot, forgotten
    catch, caught, call out
    too late, how long, deadline
    false, wrong, wrongly, by mistake, too early

    go out, goes out, going out, went out, end on, end with, finish, last card, final card, win with, win on
    play on for, carry on, keep playing, keep going, continue
    point, worth, value
    score, total
    tie, tied, same score
    team, partner, teammate
    face up, open hands
    child, children, kid, young, year old, toddler
    quit, leave, left the game, drop out, disconnect
    join, newcomer, add a player, new player
    too many cards, mercy rule, hand limit, knock out
    launcher, shooter, dispenser, machine
    attack, extreme

    bot, computer, ai, opponent, robot
    chat, discord, telegram, slack, irc
    fast, speed, slow, performance, benchmark
    undo, take back
    save, store, load, resume
    timer, timeout, time limit, too slow, too long
    language, translate, translation
    picture, image, svg, graphic, artwork
    custom card, own card, card of my own, card of your own, new card, blank card, invent
    mod, own rule, new rule, custom rule, rule of my own, rule of your own`,
};
