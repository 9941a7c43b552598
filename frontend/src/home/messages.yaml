yourTurn: Your turn
invitations: Invitations
# Heads the list of tables that have not started.
lobbies: Getting ready
others: Waiting for others
# Heads the list of finished games.
finished: Finished
more: Show more
newGame: New game
haveCode: I have a code
clubs: Clubs
allClubs: My clubs
profile: '{name}: profile and settings'
hello: Pull up a chair, {name}
emptyText: Your games will show here. Start one with friends, or try one against a bot.
caughtUp: All played! Nobody is waiting for you.
alone: Nobody else yet
# Counts the seats that are taken.
seated: '{taken} of {seats} seated'
# {names} is a list of {count} names.
waitingFor: Waiting for {names}
# {time} is a duration, such as “5 h”, and {count} is its number.
left: '{count, plural, other {{time} left}}'
# {when} is a date, such as “3 May”.
held: Holiday until {when}
# {names} is a list of {count} names.
wantPause: '{names} would like a pause'
# Tells apart tables that have the same game and the same people.
numbered: '{game} no. {number}'
# Heads the buttons that start a game with one tap.
againstBot: Play against a bot
practice: Go on with your practice game
# A game’s state.
paused: Paused
asleep: Asleep until somebody comes back
autopilot: The stand-in is playing for you
resigned: You resigned
sending: Your move is on its way
youWon: You won!
# {names} is a list of {count} names.
won: '{names} won'
# A game’s state.
ended: Ended
score: 'Your score:'
invites: '{name} invites you to {game}'
invitesProfile: '{name} invites {profile} to {game}'
rematch: '{name} wants a rematch at {game}'
# A table’s state.
damaged: 'Damaged: it waits for the site’s host'
freeSeats: '{count, plural, one {# free seat} other {# free seats}}'
accept: Sit down
decline: No thanks
# The name of the bell button.
inbox: '{count, plural, =0 {News} other {News, # unread}}'
