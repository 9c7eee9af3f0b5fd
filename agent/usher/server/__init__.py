"""The kiosk page and Rasa's REST protocol."""
