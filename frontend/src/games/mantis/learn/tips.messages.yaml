# Advice for a first game. Not the same as a “hint”.
tip: Tip
goal: Welcome to the reef! The first to get {target} cards into their pile wins.
goalWithMission: Welcome to the reef! To win, get {target} cards into your pile, with 3 of your secret colour.
goalWithHeadStart: >-
  You have a head start of {ahead, plural, other {#}}! To win, get {left, plural, one {# card} other {# cards}} into your pile{mission, select, true {, with 3 of
  your secret colour.} other {.}}
# Follows the goal.
short: This is our short game, a house rule.
# {colours} is a list of “cardColour” messages, with “or”.
back: 'This card is {colours}. Send it to a row that has those colours: they are lit up.'
confirm: Beside the card, see what each colour would do. Happy? Tap again to turn it over.
# {colours} is a list of “cardColour” messages, with “or”.
lit: If you keep this card and it is {colours}, you score.
sure: 'Your row has every colour that it can be. Keep the card: you can’t miss!'
steal: '{name} has more lit cards than you. Tap their row to try a steal!'
# {colour} is one of: red, orange, yellow, green, blue, purple, pink.
exposed: >-
  Your {count, plural, one {# {colour} card} other {# {colour} cards}} can still be stolen. Score them to
  make them safe.
# {colours} is a list of “cardColour” messages, with “or”.
canWin: 'Keep this card: if it is {colours}, you win!'
# {colour} is one of: red, orange, yellow, green, blue, purple, pink.
mission: 'Don’t forget your mission: the goal only counts with 3 {colour} cards in your pile.'
# {colour} is one of: red, orange, yellow, green, blue, purple, pink.
capped: Your pile is full of {colour}. If the card is {colour}, it is discarded.
owed: A missed steal costs a card. Give one that you can spare.
scored: Scored! Nobody can steal from your pile. {missing, plural, other {# more to go}}.
scoredWithMission: Scored! Nobody can steal from your pile. Don’t forget your mission.
stole: Stolen cards go to your row, not your pile. Score them before someone takes them back!
robbed: Ouch! Cards in a row can be stolen. Only your pile is safe.
missedScore: 'No match, but nothing is lost: your row has one more colour to match.'
missedSteal: No match, so they keep the card. That is the risk of a steal.
