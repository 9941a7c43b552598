# A puzzle is a position of one of my games, in which I look for a better move.
# A keeper reads the same sentences about a profile’s games, so they don’t say whose they are.
title: My puzzles
titleOf: '{name}’s puzzles'
puzzle: Puzzle
ready: '{count, plural, one {# puzzle is waiting} other {# puzzles are waiting}}'
readyText: Each is a moment of a past game where there was a better move to find.
# {day} is such as “Monday 3 May”.
playedOn: Game of {day}
# {day} is such as “Monday 3 May”.
backAgain: Back for another go, from the game of {day}
start: Solve a puzzle
solved: '{count, plural, one {# solved so far.} other {# solved so far.}}'
# {when} is such as “Monday 18:30”.
resting: '{count, plural, one {# missed puzzle comes back on {when}.} other {# missed puzzles come back, from {when}.}}'
allDone: That’s all for now
none: No puzzle yet
noMistakes: No game so far has a mistake that makes a good puzzle. Look again after a few more.
noGames: After a game, the moves that could have been better will be here.
newGame: New game
looking: Looking at the games…
lookingText: The latest come first. You can leave, and come back later.
stillLooking: '{count, plural, one {Still looking at # game.} other {Still looking at # games.}}'
lookFurther: Look at older games ({count, plural, other {# left}})
back: Back to the puzzles
question: What is the best move?
tryAnother: Try another move, or go on
# A button: the options that the puzzle’s game was played with.
variants: Variants
why: See why
next: Next puzzle
verdict:
  right: That’s right!
  wrong: There was a better move
  yourAnswer: Your answer
  sameAgain: Your answer, as in the game
  inTheGame: Played in the game
  # {move} is the name of a move.
  alsoRight: '“{move}” is no mistake. Here is what went wrong in the game.'
  # {day} is such as “Monday 3 May”.
  comesBack: This puzzle comes back on {day}.
progress:
  title: Month by month
  measure: Good moves, where the choice mattered
  noChoices: No choice has mattered yet.
  month: '{month}: good moves, {good} out of {choices}.'
  outOf: '{good} of {choices}'
  tooFew: Too few to tell
  trend:
    better: Good moves are more frequent than before.
    worse: Good moves were more frequent before.
    unclear: No clear change so far.
    unknown: It takes two months of 20 choices each to see a change.
how: How are they chosen?
method:
  - >-
    The hard bot goes over finished games, knowing only what the player could see. A move that clearly gave up
    chances to win becomes a puzzle. Moves that came from a hint, a standing order or a stand-in don’t count.
  - >-
    Any move as good as the best is right. A puzzle that you solve is put away. One that you miss comes back
    after a day, then three, then a week.
  - >-
    In Magot, good players vary their cards. So a card is a mistake only if it is worse whatever the others
    play, which is rare.
