# The player’s results so far.
title: My record
# Labels a number of games.
played: Played
# Labels a number of games.
wins: Won
# Labels a number of wins.
streak: In a row
# Labels the most wins in a row.
bestStreak: Best run
rating: '{points, plural, one {# point} other {# points}}'
notPlayed: Not played yet
noGames: No finished game yet
noGamesText: Your wins, your runs and every game that you finish will be kept here.
newGame: New game
ranking: Friends’ ranking
puzzles: Puzzles and progress
rivals: Head to head
together: '{games, plural, one {# game together} other {# games together}}'
tally: You won {wins}, they won {losses}
youAnd: You and {name}
you: You
neverMet: You have not finished a game together yet
neverMetText: Make a table, and invite them to it.
notAFriend: This player is not among your friends
seeFriends: See my friends
history: Past games
game: Game
# A filter: all kinds of games.
allGames: All
nothingHere: No finished game of this kind yet.
more: Older games
wonAgainst: Won against {names}
sharedWith: Shared the win with {names}
# {names} is a list of {count} names.
lostTo: '{names} won'
resigned: You resigned
profileResigned: '{name} resigned'
recordOf: '{name}’s record'
noGamesOfProfile: Their wins, their runs and every game that they finish will be kept here.
# Why a game does not count for the ranking. Follows its date.
unrated:
  bots: with bots
  local_seats: on a shared phone
  hints: with hints
  players: not rated
  # {players} is a list such as “Zoé +3”.
  head_start: 'not rated: head start ({players})'
  unplayed: too short to count
# {change} is {count} with its sign: “+12”.
change: '{change} {count, plural, one {point} other {points}} in the ranking'
ratedGames: '{games, plural, one {# rated game} other {# rated games}}'
nobodyRanked: Nobody is ranked yet
nobodyRankedText: Finish a game with a friend, each on your own device, and you will both be here.
notRanked: Finish a game with other people, each on your own device, and you will be here too.
rankingHow: >-
  Everyone starts at 1,000 points. Beating a stronger player earns more, and points also grow a little as
  you play. Points move only between players on different devices. Games with bots don’t count, nor does one
  that is won with hints or left at its very start.
# The reader’s own line in the ranking.
nameAndYou: '{name} (you)'
