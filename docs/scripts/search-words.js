// What the search knows of English and of the card table.
const SEARCH_WORDS = {
  // These say nothing about the subject of a question.
  fillers: `
    a about after allowed am an and another any anybody anyone are as at be been but by can could
    d did do does doesn don for from get gets got happen happens has have he her his how i if in
    into is it its just ll m many may me mean means much my of ok okay on onto or our s she should so some somebody
    someone still t than that the their them then there they this to uno_rules us ve was we were what
    where which will with work works would you your`,

  // Each line is one idea, in all the ways that players and the manual put it. A plural counts too.
  synonyms: `
    +1, draw one, draw 1, plus one
    +2, draw two, draw 2, plus two, drawing two, pick up two, pick up 2
    +4, draw four, draw 4, plus four, wild draw four, wild draw 4, wild four, drawing four, pick up four, pick up 4
    +6, draw six, draw 6, plus six
    +10, draw ten, draw 10, plus ten
    0, zero
    7, seven
    wild, wildcard, wild card, joker, black card, colour change, color change
    lose the turn, loses the turn, lose my turn, lose your turn, miss a turn, miss my turn, misses the turn, ends your turn
    action card, special card, power card, word card
    colour, color
    pick, choose, chosen, select
    direction, clockwise, which way, order of play
    108 cards, deck size, cards in a deck, cards in the deck, cards are in, cards are there
    go out, goes out, going out, went out, end on, end with, finish, finishing, last card, final card, win with, win on
    deal, dealt, dealing, dealer, start with, begin with, starting hand, hand size
    go first, goes first, play first, plays first, who starts, who begins
    first card, starting card, opening card, turned up, start on
    have to, has to, must, forced, obliged, compulsory, mandatory
    draw, drew, drawn, drawing, pick up, picked up, picking up, take a card
    play, put, put down, lay, lay down, throw, go on, on top of
    draw pile, deck, stock, pile
    run out, runs out, ran out, empty, no cards left, no more cards, reshuffle
    nobody, no one, stuck, blocked, stalemate
    stack, stacked, stacking, chain, add up
    deflect, deflecting, pass on, send back, reflect, bounce
    challenge, challenged, challenging, bluff, bluffing, cheat, cheating, illegally
    say uno, says uno, said uno, saying uno, call uno, calls uno, called uno, calling uno, shout uno, yell uno
    forget, forgot, forgotten, forgetting
    catch, caught, catching, call out
    false, wrong, wrongly, by mistake, too early
    two players, 2 players, two player, 2 player, two people, two of us, one on one
    how many players, how many people, number of players, max players, maximum players, 2 to 10
    several cards, two cards, 2 cards, multiple cards, more than one card, double, pair
    at once, same time, together, in one turn
    jump in, jumping in, cut in, out of turn, not my turn, interrupt
    swap, swapped, swapping, trade, switch, exchange
    point, worth, value
    score, scored, scoring, total
    tie, tied, same score
    team, partner, teammate
    face up, open hands
    launcher, shooter, dispenser, machine
    attack, extreme
    child, children, kid, young, year old, toddler
    quit, leave, leaving, left the game, drop out, drops out, disconnect
    join, joining, newcomer, add a player, new player
    too many cards, mercy rule, hand limit, knocked out
    bot, computer, ai, opponent, robot
    chat, discord, telegram, slack, irc
    fast, speed, slow, performance, benchmark
    undo, take back
    save, saved, saving, store, load, resume
    timer, timeout, time limit, too slow, too long
    language, translate, translation
    picture, image, svg, graphic, artwork
    custom card, own card, card of my own, card of your own, new card, blank card, invent
    mod, own rule, new rule, custom rule, rule of my own, rule of your own, rules of your own`,
};
