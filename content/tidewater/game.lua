-- Tidewater: the tide has gone out and stayed out. The conch that wakes her is in the whaler,
-- and she sleeps beyond the fog flats. Either may be explored first.
--
-- People give hints, errands and rewards, but the way to an ending runs through fixtures alone,
-- so no quarrel or death can close it.

game {
  name = "tidewater", description = "A village by the sea, where the tide has not come back.",
  intro = "Nine days ago the tide went out from Samphire, and it has not come back. The boats "
    .. "lie on their sides. You row the ferry, so you have time to spare. Talk to Odile.",
  goal = "Find out what became of the tide. Odile is on the dry quay.",
  floors = { "saltings" },
  instead = {
    listen = { "You listen where the sea should be. It is like a missing stair.", noun = "sea" },
    smell = { "Old weed, and salt with nothing to do.", noun = { "sea", "sand", "boats" } },
  },
  levels = { 30, 80, 150, 240 }, level_health = 5, level_accuracy = 3,
}
