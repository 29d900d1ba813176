"""Django's two database backends, each with what a busy server needs of it."""
