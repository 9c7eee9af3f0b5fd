"""The building: people, rooms, routes, finding them by name, and reading a site."""
