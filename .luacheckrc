std = "lua54"
max_line_length = 100
-- Hooks have a fixed signature, whether or not they use all of it.
unused_args = false
read_globals = {
  "monster", "item", "class", "terrain", "trap", "cloud", "status", "room", "floor", "game",
  "calling", "command", "help", "feature", "phrases", "ability", "sound", "amend", "encounter",
  "pack",
}
-- The annotations define those globals.
files["content/earshot.d.lua"] = { globals = read_globals, ignore = { "2.." } }
