const SEARCH_WORDS = {
  // These words say nothing about the subject of a question.
  fillers: `
    a about after allowed am an and another any anybody anyone are as at be been but by can could
    d did didn do does doesn don for from get gets got happen happens has have he her his how i if in
    into is it its just ll m many may me mean means much my of ok okay on onto or our s she should so some somebody
    someone still t than that the their them then there they this to uno_rules us ve was we were what
    where which will with work works would you your`,

  // The phrases on one line mean the same. The endings -s, -ed and -ing are ignored.
  synonyms: `
    +2, draw two, draw 2, plus two
    +4, draw four, draw 4, plus four, wild draw four, wild draw 4
    0, zero
    7, seven
    wild, wildcard, wild card
    action card, special card, power card
    colour, color
    two players, 2 players, two people
    deal, dealt, dealer, start with, starting hand, hand size
    first card, starting card, turn up, start on
    play, put, put down, lay, on top of
    have to, must, forced
    run out, ran out, empty, no cards left, no more cards
    nobody, no one
    too late, how long
    play on for, carry on, keep playing
    draw, drew, drawn, pick up
    swap, trade, switch
    say uno, call uno, shout uno, yell uno
    forget, forgot
    go out, end on, end with, finish, last card, final card, win with, win on
    child, children, kid`,
};
