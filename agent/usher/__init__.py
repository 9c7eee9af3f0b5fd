"""The agent: speech, understanding, policy, robot and the interfaces to them."""
