-- A person with a quest, and a hound that is looking for someone to follow.

monster {
  name = "ostler", behavior = "peaceful", pronoun = "he",
  topics = { hound = "It belongs to whoever speaks to it." },
  dialogue = {
    "Will you look for my mare?",
    choices = {
      { "I will", say = "She answers to nothing.", quest = { mare = "Find the ostler's mare." } },
      "Not today",
    },
  },
}
monster { name = "hound", behavior = "peaceful", dialogue = { "It wags.", joins = true } }

floor {
  name = "inn",
  rooms = {
    { name = "yard", outdoors = true, contents = { "ostler", "hound" },
      doors = { north = "road" } },
    { name = "road", outdoors = true, contents = "stairs down" },
  },
}
