"""Programs that generate the cards, word vectors and translation catalogues."""
