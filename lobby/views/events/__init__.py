"""A club night's pages: setting one up, its own page, the organiser's desk and the projector."""
