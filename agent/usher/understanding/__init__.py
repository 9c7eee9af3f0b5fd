"""From words to an act, frames and linked names."""
