name: NBA 2004-05
about: The USA League as the NBA played in 2004-05, slower, with long twos and few threes.
