title: Since you left
# Shows the missed moves on the board.
play: Show me
close: Got it
earlier: '{count, plural, one {# earlier move} other {# earlier moves}}'
