"""The simulated visitor: what it wants, how it words that, and how it takes a reply."""
