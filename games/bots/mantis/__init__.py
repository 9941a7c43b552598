from games.bots.mantis.greedy import medium

__all__ = ["medium"]
