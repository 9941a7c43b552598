offline: The server can’t be reached. Check your connection and try again.
unavailable: The server isn’t answering just now. Try again in a moment.
notLoaded: This list will load when the network is back.
# Under a field of a form.
empty: This can’t be left empty.
