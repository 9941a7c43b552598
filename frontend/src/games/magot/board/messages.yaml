card:
  needle: Needle
  leaf: Leaf
  stone: Stone
# The two sides of a token.
side:
  black: Black
  white: White
you: You
players: Players
table: Middle of the table
round: Round {round}
loot: Loot
# Labels loot that nobody won.
lost: To nobody
emptyPurse: Empty purse
# Follows the loot’s worth: the coins that are still to come from the bag.
due: '{added, select, true {+} other {·}} {count, plural, one {# coin} other {# coins}}'
winner: Winner
# Skips an animation.
skip: Skip
# {move} is the name of a move.
hint: 'Hint: {move}.'
# For screen readers.
spoken:
  dice: The dice show {first} and {second}.
  loot: 'Loot on the table: {worth}. Hidden coins to come from the bag: {due}.'
  bag: 'Coins in the bag: {count}.'
  purse: 'Purse: {worth}.'
  # Follows “purse”.
  headStart: 'With a head start of {size}: {worth}.'
  coins: '{count, plural, one {# coin} other {# coins}} of {value}'
  cards: 'Cards in hand: {count}.'
  rolled: Rolled the dice.
  # A player’s state.
  choosing: is choosing
  # A player’s state.
  chosen: has chosen
  # {card} is the name of a card.
  held: '{card}, {count} in hand'
  slot: Card {number}
  slotGone: Card {number}, gone
  slotTaken: 'Card {number}, taken: {name}'
  offered: Take back a coin of {value}
  noCoin: No coin here yet
  add: Add a coin of {value}, {left, plural, other {# left}}
# For screen readers: names a group of buttons.
tray:
  hand: Your hand
  slots: Face-down cards
  sides: Your side
  ante: Your ante
  offer: Coins put down
  purse: Your purse
rest: >-
  Needle beats leaf, leaf beats stone, stone beats needle. The object played most often beats them all.
restDuel: Needle beats leaf, leaf beats stone, stone beats needle.
ask:
  play: Choose a card, in secret.
  pick: Take a face-down card.
  side: Black or white? The most chosen side plays on.
  ante: >-
    A double! {count, plural, =1 {Choose the coin that you pay.} other {Choose the # coins that you pay.}}
  tooLate: Someone was quicker on that card. Take another.
  strength:
    needle: The needle beats the leaf, and loses to the stone.
    leaf: The leaf beats the stone, and loses to the needle.
    stone: The stone beats the needle, and loses to the leaf.
  # With three or four in the round. {card} is one of: needle, leaf, stone.
  numbers: The {card} leads if it is played more than any other object.
button:
  play: Choose a card
  pick: Choose a card
  side: Choose a side
  more: Add {count, plural, one {# coin} other {# coins}}
  pay: Pay {worth}
  waiting: Waiting…
played:
  black: You chose black.
  white: You chose white.
  needle: You played the needle.
  leaf: You played the leaf.
  stone: You played the stone.
out: You sit out the rest of this round.
# {names} is a list of {count} names.
waitingFor: Waiting for {names}.
payingAnte: 'A double: everyone who can pays an ante.'
tips:
  # Advice for a first game. Not the same as a “hint”.
  label: Tip
  play: Win rounds to fill your purse. Needle beats leaf, leaf beats stone, stone beats needle.
  playAmongMany: Win rounds to fill your purse. The object played most often leads, until a duel settles it.
  pick: 'Win rounds to fill your purse. Take any card: you only see what it is once all have picked.'
  side: 'Try to choose like the others: those on the smaller side sit this round out.'
  ante: >-
    Your cheapest coins are ready. Pay them, or tap others to swap. The round’s winner takes it all.
  tie: A tie costs each tied player their biggest coin. They play again, for a bigger loot.
  numbers: The object played most often leads, even against its match. It takes a duel to win the round.
  carried: Nobody won the last round, so its loot is still there. This round is worth more!
  kept: 'You keep your cards from round to round. There are four of each: what can your rival have left?'
  last: The bag’s last coins are at stake. After this round, the richest purse wins.
  lastOrPlayOff: The bag’s last coins are at stake. Once someone takes them, the richest purse wins.
