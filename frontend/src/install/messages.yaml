newVersion: A new version of Tablée is ready.
# “It” is the new version.
reload: Load it
title: Keep Tablée on your home screen
why: It opens with one tap, even with no network, and shows when it’s your turn.
install: Install
how: Show me how
later: Not now
appleWhy: On an iPhone or iPad, this is also the only way to be notified of your turn.
appleShare: Tap the browser’s Share button.
# Use the words of the iPhone’s own menu.
appleAdd: Choose “Add to Home Screen”.
appleOpen: Open Tablée from its new icon.
appleSeat: >-
  If it asks for your name there, choose “I already play here” and type a link code, to find your games.
linkCode: Get a link code
