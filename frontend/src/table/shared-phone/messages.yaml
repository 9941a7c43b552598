passTo: Pass to {name}
lookAway: Everyone else, look away!
iAm: I’m {name}
peek: Show {name}’s cards
hide: Hide my cards
