title: Today’s deal
# The same, on any day.
dailyDeal: Daily deal
alone: On my own
invitation: A new game of Mantis every day. Can you beat par?
sameCards: The same cards for everyone. One attempt.
ownDeal: A deal of your own today. You play the club’s from tomorrow.
ownDealOf: A deal of their own today
play: Play
playToday: Play today’s deal
playAs: 'Play: {name}'
resume: Continue
resumeAs: 'Continue: {name}'
underWay: Under way
notYet: Not played yet
finishYesterday: Finish yesterday’s deal
finishYesterdayOf: 'Finish yesterday’s deal: {name}'
nobodyYet: Nobody has played yet. Be the first!
# {names} is a list of {count} names.
havePlayed: '{count, plural, one {{names} has played} other {{names} have played}}'
manyHavePlayed: '{count, plural, one {# member has played} other {# members have played}}'
nextIn: Next deal in {time}
results: Results
resultsOf: 'Results: {name}'
profiles: '{count, plural, one {# profile} other {# profiles}}'
profilesDone: '{count, plural, =0 {None has finished} one {# has finished} other {# have finished}}'
streak: '{count, plural, one {# day in a row} other {# days in a row}}'
# Under a number, such as 5.
streakLabel: '{count, plural, one {day in a row} other {days in a row}}'

keeperFirst: Play yours first?
keeperFirstWhy: >-
  {name} gets the same cards as you. If you see them before you have finished, your game is marked as a
  second game on this device.
mineFirst: Play mine first
theirsFirst: Let {name} play now

# Par is the result of the hard bot, with the same cards.
par: Par
parIs: The hard bot, with the same cards
margin: Margin
marginIs: Your margin is your pile less the bot’s. Par is the margin that the hard bot gets with the same cards.
beatPar: Beat par by {count}
levelWithPar: Level with par
shortOfPar: '{count} short of par'
# Such as: 2nd.
place: '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}'
# Under a place, such as: 2nd.
placeAmong: '{ended, select, true {of {count}} other {of {count} so far}}'
playedOut: Finished by the stand-in, unranked
secondGame: Second game on one device
ownDealMark: Newcomer’s own deal, unranked
finished: Finished
you: You
share: Share
compare: Compare
shareTitle: Tablée · Daily deal · {day}
# The screen of a shared result, for someone outside the club.
shared:
  played: '{name} played the daily deal'
  result: A result of the daily deal
  parIs: Par is what the hard bot gets with the same cards.
  play: Come and play

ghost: Ghost
ghostIs: >-
  A ghost is the pile of a member who has finished today’s deal. It grows beside yours, turn by turn, and
  never runs ahead of your game.
chooseGhost: Race a ghost
noGhost: No ghost
ghostPile: '{count, plural, one {# card} other {# cards}} in the pile. Change the ghost'
# The player’s pile, against the ghost’s.
ahead: '{count} ahead'
behind: '{count} behind'
level: Level

view: Show
day: Day
month: Month
previousDay: Previous day
nextDay: Next day
previousMonth: Previous month
nextMonth: Next month
hidden: The results open once you have finished.
hiddenUntil: Others can still finish this deal. Its results open at {time}.
hiddenFromKeeper: The others’ results open once you have finished your own game.
hiddenFromNewcomer: The club’s results open when the day has ended.
nobodyThatDay: Nobody has played this deal.
points: '{count, plural, one {# point} other {# points}}'
chart: Your margin and that of {par, select, true {par} other {{name}}}, turn by turn
chartAlone: The margin of {par, select, true {par} other {{name}}}, turn by turn
sameLine: The very same moves as yours, from start to end!
forkShort: Played differently at turn {turn}
sameLineShort: The same moves as yours
# {colour} is one of: red, orange, yellow, green, blue, purple, pink.
fork: Your games part at turn {turn}, on the {colour} card.
# What a player did at that turn, under their name.
scored: '{count, plural, =0 {Tried to score, and missed} one {Scored # card} other {Scored # cards}}'
stole: '{count, plural, =0 {Tried to steal, and missed} one {Stole # card} other {Stole # cards}}'
replayFromFork: Watch from turn {turn}
replay: Watch the game

monthRule: >-
  Each day gives up to 100 points, by how many you beat, par included. Your best 15 days count, so playing
  never costs.
monthEmpty: No game counts for this month yet.
monthWithoutToday: Today is added once you have finished it.
days: '{count, plural, one {# day} other {# days}}'

tellMe: Tell me each day
tellMeHelp: One notice from 10:00, unless you have played by then.
noWay: Choose how to be told
