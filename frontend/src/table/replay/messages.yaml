# A noun: the game, shown again.
replay: Replay
back: Back to the game
controls: Replay controls
# A noun: the name of the slider.
move: Move
moveOf: '{index, plural, =0 {The start} other {Move {index} of {count}}}'
previous: Previous move
next: Next move
# Starts the replay.
play: Play
# Pauses the replay.
pause: Pause
