pack { name = "german", language = "de" }
