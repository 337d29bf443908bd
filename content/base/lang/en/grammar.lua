-- Articles, plurals, pronouns and lists. Of a list of rules, the first that fits is used.

local with_s = "ay > ays, ey > eys, oy > oys, uy > uys, y > ies, s > ses, x > xes, z > zes, "
  .. "ch > ches, sh > shes, > s"

phrases {
  ["noun.indefinite"] = "{article} {noun}",
  ["noun.definite"] = "the {noun}",
  ["noun.another"] = "another {noun}",
  ["noun.counted"] = "{count} {noun}",
  ["noun.more"] = "{count} more {noun}",
  ["list.all"] = "{rest} and {last}",
  ["list.any"] = "{rest} or {last}",
  ["list.aside"] = "{entry},",
  ["list.entry"] = "- {entry}",

  -- By how a name starts.
  ["rule.article"] = [[
    hour > an, honest > an, honor > an, heir > an, unid > an, unim > an, unin > an, 8 > an,
    uni > a, use > a, usu > a, ute > a, uri > a, uk > a, eu > a, ewe > a, onei > an, oner > an,
    one > a, once > a, a > an, e > an, i > an, o > an, u > an, > a
  ]],

  -- By how a word ends.
  ["rule.plural"] = "gulf > gulfs, lf > lves, leaf > leaves, loaf > loaves, thief > thieves, "
    .. "knife > knives, wife > wives, " .. with_s,
  ["rule.third_person"] = with_s,
  ["rule.after_head"] = "of, called",

  -- A name that is its own plural is told as one, if it has such an article or none, and one of its
  -- words has a singular: "the iron clogs are".
  ["rule.plural_article"] = "some",
  ["rule.singular"] = "ss > ss, us > us, gas > gas, s >",

  -- Endings: "Tom's kitchen" takes no article, and "bleeding" hurts where "being poisoned" does.
  ["rule.owner"] = "'s",
  ["rule.status_as_noun"] = "ing",

  ["rule.it"] = "it, it, its",
  ["rule.he"] = "he, him, his",
  ["rule.she"] = "she, her, her",
  ["rule.you"] = "you, you, your",
  ["rule.they"] = "they, them, their",
}
