# A game that is played in real time.
live: Live
week: 1 week
noClock: No clock
# {time} is a duration, such as “3 days”.
perTurn: '{time} a turn'
# {time} is a duration, such as “3 days”.
upTo: Up to {time} for each turn.
noHurry: Nobody is ever hurried.
minutes: In one sitting, a game takes {from} to {to} minutes.
days: At {perDay, plural, =1 {one turn} other {# turns}} a day, a game takes {from} to {to} days.
