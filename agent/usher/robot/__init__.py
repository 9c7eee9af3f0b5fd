"""The robot that leads the way."""
