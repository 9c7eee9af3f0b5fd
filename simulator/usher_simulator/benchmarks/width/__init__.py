"""Every command and route, timed on generated sites of very different sizes."""
