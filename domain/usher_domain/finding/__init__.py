"""Finding people, places and departments by what visitors call them."""
