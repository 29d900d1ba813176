"""The list of lessons, a lesson's page, and who has finished which."""
