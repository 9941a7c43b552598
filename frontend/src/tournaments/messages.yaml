name:
  season: Season {number}
  night: Game night {number}
tournament: Tournament
# {tournament} is a name such as “Season 3”.
inClub: '{tournament} · {club}'
tournaments: Tournaments
newTournament: New tournament
noneYet: Hold a season over weeks, or a game night in one evening. Nobody can hold either up.
# Heads the list of past winners.
champions: Champions
noChampion: No champion
noChampionText: Stand-ins played most of it, so nobody scored.
showAll: Show all
playerCount: '{count, plural, one {# player} other {# players}}'
turns: '{count, plural, one {Your turn at # table} other {Your turn at # tables}}'
# {time} is a duration, such as “5 h” or “4:30”, and {count} is its number.
left: '{count, plural, other {{time} left}}'
# A tournament’s state.
frozen: Frozen
# A tournament in a list.
card:
  open: 'Open: come and play'
  entered: You’re in
  playing: Under way
  # {when} is a time to come, such as “in 3 days”.
  starts: starts {when}
  # {when} is a time to come, such as “in 3 days”.
  ends: ends {when}
  waiting: '{count, plural, one {# game waits for your rival} other {# games wait for your rivals}}'

# What a tournament’s settings come to.
plan:
  anySeason: Everyone plays a duel with each of the others, 8 at most, all at once.
  season: >-
    With {players} players, each has {each, plural, one {# duel} other {# duels at once}}:
    {games, plural, one {# table} other {# tables}} in all.
  days: The season ends when all the games have, or after {days, plural, one {# day} other {# days}}.
  duelDays: With one visit a day, a duel takes about {days, plural, one {# day} other {# days}}.
  repeats: The next season then opens by itself.
  rounds: >-
    {rounds, plural, one {# game} other {# games}} each{final, select, true {, then a final for the best {size}} other {}}.
  anyTables: Tables seat about {size}.
  tables: >-
    {players} players make {tables, plural, one {# table} other {# tables}} of {even, select, true {{most}} other {{least} or {most}}}.
  noRoom: '{tables, plural, one {# table} other {# tables}} can’t seat {players} players: allow more tables.'
  minutes: Allow about {minutes} minutes.
  roundLimit: A round lasts {minutes, plural, one {# minute} other {# minutes}} at most.

notHere: This tournament isn’t here
notHereText: It doesn’t exist, or you are not in its club. Ask a member for the club’s link.
cancelled: It was cancelled
cancelledText: An organiser cancelled it, or fewer than two players were in when it was to start.
toClub: Back to the club
share: Share
qr: QR code of this tournament’s link
forAnyone: With this link, a newcomer joins the club as well as the tournament.
forMembers: This link is for the club’s members. Anyone else needs the club’s own link first.

whoIsIn: Who’s in
nobodyYet: Nobody has joined yet.
organiserStarts: An organiser starts it once everyone is in.
# {when} is a day and a time.
startsByItself: It starts by itself on {when}, with those who are in by then.
join: Count me in
joinNextRound: Join at the next round
needsTwo: It takes two players to start
start:
  season: Start the season
  night: Start the game night
starting:
  title: Start with {count} players?
  closed: All the games begin at once. Nobody can join afterwards.
  latecomers: The first round begins at once. Whoever comes late sits down at the next one.
  # A verb.
  action: Start now
notYet: Not yet
# Me or my profile, in a tournament.
entry:
  isIn: Taking part
  isOut: Not taking part
  # A button.
  enter: '{you, select, true {Join} other {Join}}'
  # A button.
  leave: '{you, select, true {Withdraw} other {Withdraw}}'
  skip: Skip this season
  # For screen readers. {action} is a button’s text.
  label: '{action}: {name}'
  profiles: My profiles
  some: '{count} of {all} taking part'
  enterAll: Enter my {count} profiles
leave:
  title: Withdraw from the tournament?
  text: You resign your running games. The points that you have stay.
takeOut:
  offer: Take out of the tournament
  title: Take {name} out?
  text: Their running games are resigned. The points that they have stay.
  beforeStart: They stay in the club, and can join again until it starts.
  action: Take out
mayComeBack: It is possible to come back for a later round.
noWayBack: There is no coming back.

round: Round {round}
roundOf: Round {round} of {rounds}
# The last table of a tournament.
final: Final
table: Table {number}
tables: Tables
whichRound: Round to show
# For screen readers: this table’s game has ended.
tableOver: Finished
# For screen readers.
roundClock: Time left in the round
gamesOver: '{over} of {games, plural, one {# game} other {# games}} played'
tablesPlaying: '{count, plural, =0 {Every table has finished.} one {# table is still playing.} other {# tables are still playing.}}'
playingOut: Stand-ins are finishing the games…
# {when} is a day and a time.
endsBy: It ends on {when} at the latest. Stand-ins then finish the games.
frozenText: An organiser has frozen the tournament. Every table and clock waits until it resumes.
# {names} is a list of names.
sitsAt: '{you, select, true {You sit} other {{name} sits}} at table {number} with {names}.'
# {names} is a list of names.
inFinal: '{you, select, true {You play} other {{name} plays}} the final against {names}.'
goToTable: Go to table {number}
goToFinal: Go to the final
waitForRound: Your game is over. The next round starts when every table has finished.
waitForPodium: Your game is over. The podium comes when every table has finished.
arrivedLate: You’re in, from the next round on. Meanwhile, tap a table to look on.
lookOnFinal: The best are playing the final. Tap their table to look on.

myGames: My games
playTurns: '{count, plural, =1 {Play my turn} other {Play my # turns}}'
caughtUp: All played! Your rivals are to move.
allMineOver: All your games are over. The others are still playing.
noGameYet: No game yet.
# One game of a player.
game:
  versus: '{name} against {names}'
  playing: Under way
  yourTurn: Your turn
  void: It counts for nothing
  place: Place {place} of {of}
  won: Won {own}–{other}
  lost: Lost {own}–{other}
  drawn: Drawn {own}–{other}
byStandIn: Mostly played by the stand-in

standings: Standings
# The headings of the standings. They must be short.
columns:
  place: Place
  player: Player
  wins: Wins
  points: Points
# Wins out of games played.
winsOf: '{wins}/{played}'
# Under the name of a player who is no longer in the tournament.
hasLeft: withdrawn
howPoints:
  season: A win gives 100 points and a draw 50, but a game mostly played by your stand-in gives 0.
  night: >-
    A game gives up to 100 points, by the share of your rivals that you finish ahead of, but 0 if your
    stand-in played most of it.
howFinal: The final decides the top places, and gives no points.
tapForGames: Tap a name for their games.
tapToTakeOut: Tap a name for their games, or to take out someone who is absent.
# The grid of all the duels.
crossTable: Cross-table
crossTableHelp: Each row has a player’s points against each rival. Tap one to open that game.
# For screen readers: one duel.
cell:
  result: '{name} against {rival}: {points, plural, one {# point} other {# points}}'
  noResult: '{name} against {rival}: no result'

podium: Podium
andMore: and {count} more
# {points} is {count}, as it is written.
points: '{count, plural, one {{points} point} other {{points} points}}'
youWin:
  season: You win the season!
  night: You win the game night!
# {names} is a list of {count} names.
wins:
  season: '{count, plural, one {{names} wins} other {{names} win}} the season'
  night: '{count, plural, one {{names} wins} other {{names} win}} the game night'
nextSeason: The next season

# Heads an organiser’s controls.
organise: For the organiser
screens: TV and tablets
freeze: Freeze every table and clock
resume: Resume play
change:
  title: Rounds and tables
  text: A change holds from the next round on.
  action: Save
stopRepeating:
  title: Make this the last season
  detail: For now, another one follows it.
startRepeating:
  title: Have another season follow
  detail: For now, this is the last one.
standInScoresNothing: A seat that the stand-in has played for most of its moves scores 0.
playOut:
  offer: Play the round out
  title: End round {round} now?
  text: Stand-ins finish the running games at once, and the next round starts.
  action: Play it out
finish:
  offer:
    season: End the season now
    night: End the game night now
  title:
    season: End the season now?
    night: End the game night now?
  text: Stand-ins finish the running games at once, and the standings are final.
  action: End it
cancel:
  offer: Cancel the tournament
  title: Cancel the tournament?
  text: It leaves the club’s page, and no game is played.
  textOfSeries: It leaves the club’s page, no game is played, and no season follows.
  keep: Keep it

# In a game’s ending.
earned:
  # {points} is {count}, as it is written.
  points: '{count, plural, one {+{points} point} other {+{points} points}} in the standings'
  nothing: '0 points: the stand-in made most of the moves'
  each: '{name} +{points}'
  waits: 'Stay here: the next round opens by itself.'
  # {round} is “Round 2” or “Final”.
  nextRound: '{round}: to my table'
  nextTable: '{count, plural, =1 {Next table} other {Next table (#)}}'
  toStandings: See the standings
  toPodium: See the podium
statistics: Luck and theory
statisticsHelp: Your cards, dice and choices, beside what theory expects
