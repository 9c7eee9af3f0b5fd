"""What a visit remembers, and what each turn of it is about."""
