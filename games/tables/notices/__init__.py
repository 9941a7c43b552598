"""The notices that tables cause: their kinds, when each is recorded, and its sentences."""
