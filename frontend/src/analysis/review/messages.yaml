# A noun: the analysis of a finished game.
title: Review
thinking: Going back over the game…
takesAMoment: It takes a few seconds.
failed: This game could not be reviewed. Its replay still shows every move.
verdicts:
  choice: Choices decided this game
  both: Luck and choices both counted
  luck: Luck decided this game
cutShort: This game ended with a resignation
# The message “parts” follows.
untilThen: 'Until then:'
parts: 'Out of 10: {luck} for luck, {choices} for choices.'
whoWasWinning: Who was winning?
howToRead: The taller your colour, the better your chance to win. Slide along it.
moment: Moment of the game
# The reader, in a list of the players.
you: You
# The left end of the chart. A noun.
start: Start
# The right end of the chart. A noun.
end: End
step: Move {index} of {count}
# Goes to the move before.
earlier: Earlier
# Goes to the move after.
later: Later
dealt: The game is set up.
resigned: '{you, select, true {You resigned.} other {{name} resigned.}}'
turningPoints: Turning points
causes:
  luck: Luck
  choice: A choice
  resignation: Resignation
# {from} and {to} are percentages.
swing: '{you, select, true {You} other {{name}}}: from {from} to {to}'
watch: Watch it again
lesson:
  # Above the name of the move that was made.
  played:
    best: '{you, select, true {You played the best move} other {{name} played the best move}}'
    fine: '{you, select, true {You played a sound move} other {{name} played a sound move}}'
    mistake: '{you, select, true {You played} other {{name} played}}'
  # Above the name of the move that it is compared with.
  other:
    best: The next best
    level: Also sound
    fine: The bot’s choice
    mistake: Better
  # {chance} is a percentage.
  estimate: 'Estimated chance to win: {chance}'
  # {chance} is a percentage.
  exactChance: 'Exact chance to win: {chance}'
  # {move} is the name of a move. The reason follows.
  why: Why “{move}”?
reasonsLater: Others may still play these cards. The figures and reasons of each move open once their day has ended.
yourMistakes: Your moves to learn from
mistakesOf: '{name}’s moves to learn from'
mistakesMade: >-
  {you, select, true {You missed} other {Missed}} a better move {count, plural, one {once} other {# times}}.
asPuzzles: Practise with puzzles
players: Player by player
# Describes a player, whose gender is not known.
luckWas:
  - Very unlucky
  - A little unlucky
  - Neither lucky nor unlucky
  - A little lucky
  - Very lucky
choicesWere:
  - '{you, select, true {Your} other {Own}} choices cost a lot'
  - '{you, select, true {Your} other {Own}} choices cost a little'
  - '{you, select, true {Your} other {Own}} choices cost next to nothing'
  - '{you, select, true {Your} other {Own}} choices helped a little'
  - '{you, select, true {Your} other {Own}} choices helped a lot'
# {chance} and {even} are percentages.
headStart: >-
  The head start made {you, select, true {your} other {their}} chance {chance} before the deal, not {even}. That is neither luck nor choice.
helped: The others’ mistakes helped.
noMistake: '{you, select, true {You made} other {Made}} no clear mistake.'
found: >-
  {you, select, true {You found} other {Found}} a good move {good, plural, one {# time} other {# times}} out of {all}.
noChoice: '{you, select, true {You had} other {Had}} no choice that was clearly right or wrong.'
how: How is this worked out?
method:
  - >-
    After each move, the hard bot looks at the table and guesses everyone’s chance to win. It is a good
    guess, not the truth.
  - >-
    It also compares each move with what it would have played, knowing only what that player knew. The
    difference is choice: yours, and the others’ mistakes too.
  - >-
    Odds such as “2 faces in 3” are exact counts. In Magot, good players vary their cards, so a move is a
    mistake only if it is worse whatever the others play.
  - >-
    All the rest is luck: the cards, the dice, and guessing what the others will play. A good move can be
    unlucky, and a bad one can win.
fair: Was it fair?
