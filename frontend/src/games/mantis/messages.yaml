dealt: Everyone was dealt 4 cards.
secretsDealt: Everyone drew a secret mission.
goesFirst: '{you, select, true {You go first.} other {{name} goes first.}}'
# {colour} is one of: red, orange, yellow, green, blue, purple, pink.
scored: >-
  {you, select, true {You scored {count, plural, one {# {colour} card} other {# {colour} cards}}.} other
  {{name} scored {count, plural, one {# {colour} card} other {# {colour} cards}}.}}
overflowed: >-
  {count, plural, one {# card over the limit was discarded.} other {# cards over the limit were discarded.}}
# {reader} says which of the two players is reading, if either. {colour} is one of: red, orange, yellow,
# green, blue, purple, pink.
stole: >-
  {reader, select, actor {You stole from {target}} target {{actor} stole from you} other {{actor} stole from
  {target}}} and took {count, plural, one {# {colour} card} other {# {colour} cards}}.
# {colour} is one of: red, orange, yellow, green, blue, purple, pink.
missedScore: >-
  {you, select, true {You did not score: the {colour} card joined your row.} other {{name} did not score:
  the {colour} card joined their row.}}
# {reader} says which of the two players is reading, if either. {colour} is one of: red, orange, yellow,
# green, blue, purple, pink.
missedSteal: >-
  {reader, select, actor {You missed a steal: {target} got} target {{actor} missed a steal: you got} other
  {{actor} missed a steal: {target} got}} the {colour} card.
# {colour} is one of: red, orange, yellow, green, blue, purple, pink.
discarded: >-
  {you, select, true {You discarded the card: your pile has no more room for {colour}.} other {{name}
  discarded the card: their pile has no more room for {colour}.}}
# {reader} says which of the two players is reading, if either.
owes: >-
  {reader, select, actor {You must give {target} a card.} target {{actor} must give you a card.} other
  {{actor} must give {target} a card.}}
# {reader} says which of the two players is reading, if either. {colour} is one of: red, orange, yellow,
# green, blue, purple, pink.
gave: >-
  {reader, select, actor {You gave {target} 1 {colour} card.} target {{actor} gave you 1 {colour} card.}
  other {{actor} gave {target} 1 {colour} card.}}
playsAgain: '{you, select, true {You play again.} other {{name} plays again.}}'
# The name of a move. “Score” is a verb.
score: 'Keep it: score'
# The name of a move.
steal: Steal from {name}
# The name of another player’s move, in a review.
stealFromYou: Steal from you
# The name of a move. {colour} is one of: red, orange, yellow, green, blue, purple, pink.
give: Give 1 {colour} card
reached: >-
  {you, select, true {You} other {{name}}} got to the goal of {target} first{beyond, select, true {, with a
  pile of {count, plural, one {# card} other {# cards}}.} other {.}}
reachedBoth: >-
  {you, select, true {You were first to have both the {target} cards and the mission.} other {{name} was
  first to have both the {target} cards and the mission.}}
# {colour} is one of: red, orange, yellow, green, blue, purple, pink.
missionMet: 'Secret mission done: {count, plural, one {# {colour} card} other {# {colour} cards}}.'
# The head of a column of the final standings.
mission: Mission
# {colour} is one of: red, orange, yellow, green, blue, purple, pink.
missionFailed: 'Secret mission not done: {count, plural, one {# {colour} card} other {# {colour} cards}} of 3.'
noMission: Nobody finished their secret mission.
# {names} is a list of {count} names.
lackedMission: '{names} had enough cards, but not the secret mission.'
youLackedMission: You had enough cards, but not your secret mission.
deckEmpty: The deck ran out before anyone had won.
resignedAhead: >-
  {you, select, true {You resigned, and so could not win.} other {{name} resigned, and so could not win.}}
byMission: >-
  {you, select, true {You won with {count, plural, one {# card} other {# cards}}: a finished secret mission
  comes before the size of a pile.} other {{name} won with {count, plural, one {# card} other {# cards}}: a
  finished secret mission comes before the size of a pile.}}
byPile: >-
  {you, select, true {You had the biggest pile: {count, plural, one {# card} other {# cards}}.} other
  {{name} had the biggest pile: {count, plural, one {# card} other {# cards}}.}}
bestOfTheRest: >-
  {you, select, true {You had the best pile of the others: {count, plural, one {# card} other {# cards}}.}
  other {{name} had the best pile of the others: {count, plural, one {# card} other {# cards}}.}}
byRow: >-
  {you, select, true {Piles were level at {pile}. You won with the bigger row: {row, plural, one {# card}
  other {# cards}}.} other {Piles were level at {pile}. {name} won with the bigger row: {row, plural, one {#
  card} other {# cards}}.}}
# {names} is a list of the {count} winners besides the reader, and {commaNames} is that list with no “and”.
shared: Piles and rows were level, so the win is shared by {you, select, true {{commaNames} and you} other {{names}}}.
# The same endings at a table with a head start, where a score is more than a pile of cards.
inPoints:
  reached: >-
    {you, select, true {You} other {{name}}} got to the goal of {target} first{beyond, select, true {, with
    {count} points.} other {.}}
  reachedBoth: '{you, select, true {You were} other {{name} was}} first to have both the {target} points and the mission.'
  byMission: >-
    {you, select, true {You} other {{name}}} won with a score of {count}: a finished secret mission comes first.
  byPile: '{you, select, true {You} other {{name}}} had the best score: {count}.'
  bestOfTheRest: '{you, select, true {You} other {{name}}} had the best score of the others: {count}.'
  byRow: >-
    Scores were level at {pile}. {you, select, true {You} other {{name}}} won with the bigger row: {row,
    plural, one {# card} other {# cards}}.
  # {names} is a list of the {count} winners besides the reader, and {commaNames} is that list with no “and”.
  shared: Scores and rows were level, so the win is shared by {you, select, true {{commaNames} and you} other {{names}}}.
checkedDeal: The {count} cards dealt are the first of the shuffle
checkedSecrets: The backs of the secret cards are those that came next
checkedFirst: The first player is the one that the seed picks
checkedTurns: '{count, plural, one {# card} other {# cards}} turned over, in the order of the shuffle'
unreadable: The record reads as a game of Mantis
# As in “The card is red, green or blue.”
cardColour:
  red: red
  orange: orange
  yellow: yellow
  green: green
  blue: blue
  purple: purple
  pink: pink
