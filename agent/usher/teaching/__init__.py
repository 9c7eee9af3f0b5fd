"""Turns an operator's corrections into examples, aliases and facts in the site's own files."""
