"""Speaking each visitor's language: the catalogues, and what pages and scripts get of them."""
