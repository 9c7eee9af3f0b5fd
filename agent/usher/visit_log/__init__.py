"""What visitors said and how it went, if the operator asks for that to be kept."""
