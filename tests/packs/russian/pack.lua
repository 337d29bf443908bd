pack { name = "russian", language = "ru" }
