"""The only writers of tables. A route, the socket, a bot and a timeout all come through here."""
