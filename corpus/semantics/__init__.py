"""Word vectors and their maps as the site computes, keeps and shows them."""
