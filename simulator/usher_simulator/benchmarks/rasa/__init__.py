"""Usher and Rasa side by side, trained on the same data and answering with the same actions."""
