"""Keeping a site right: importing exports, adding aliases, and checking."""
