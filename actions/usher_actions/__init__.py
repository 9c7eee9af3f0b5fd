"""Stateless rasa-sdk custom actions that answer from the site."""
