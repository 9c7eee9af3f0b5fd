"""What becomes of words on their way from the visitor to the agent."""
