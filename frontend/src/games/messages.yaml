rulesOf: Rules of {game}
playGame: Play {game}
practise: Practise first
taglines:
  mantis: Keep the card, or steal with it? Its back gives a clue.
  magot: Needle, leaf, stone, for a heap of coins.
