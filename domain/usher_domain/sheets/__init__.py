"""Tables as operators keep them: spreadsheets, exports and address books."""
