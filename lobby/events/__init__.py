"""Club nights: stages of ordinary rooms and matches, with standings across them."""
