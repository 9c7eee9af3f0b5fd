"""The one error that users are meant to see."""


class UsherError(Exception):
    """A problem that the user can mend. Its message says what is wrong and what to do, and is shown as it is."""
