offline: 'Offline: showing what was last known'
offlineWithMove: 'Offline: your move will be sent when the network is back'
needsJavaScript: Tablée needs JavaScript.
