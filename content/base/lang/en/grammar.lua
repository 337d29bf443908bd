-- Articles, plurals, pronouns and lists. Of a list of rules, the first that fits is used.

local with_s = "ay > ays, ey > eys, oy > oys, uy > uys, y > ies, s > ses, x > xes, z > zes, "
  .. "ch > ches, sh > shes, > s"

phrases {
  -- Its name for itself, and others that choose it. A language is offered once it has one.
  ["language.name"] = "English, inglés",

  ["noun.indefinite"] = "{article} {noun}",
  ["noun.definite"] = "the {noun}",
  ["noun.another"] = "another {noun}",
  ["noun.counted"] = "{count} {noun}",
  ["noun.more"] = "{count} more {noun}",
  -- Goes round a noun of which a case is asked.
  ["noun.case"] = "{noun}",
  ["list.all"] = "{rest} and {last}",
  ["list.any"] = "{rest} or {last}",
  ["list.aside"] = "{entry},",
  ["list.entry"] = "- {entry}",

  ["plural.one"] = "i = 1 and v = 0",
  -- What each of so many forms is for, as in {who:hits|hit}.
  ["rule.forms"] = "/ plural",
  ["rule.hero"] = "you, plural",
  ["rule.heroine"] = "",
  ["rule.cases"] = "",
  ["rule.contractions"] = "",
  ["form.they"] = "{:you=you|plural=they|he=he|she=she|it}",
  ["form.them"] = "{:you=you|plural=them|he=him|she=her|it}",
  ["form.their"] = "{:you=your|plural=their|he=his|she=her|its}",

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
  ["rule.verb_plural"] = "",
  ["rule.tags"] = "",
  -- Which word of a name is its noun.
  ["rule.head"] = "last",
  ["rule.after_head"] = "of, called",

  -- A name that is its own plural is told as one, if it has such an article or none, and one of its
  -- words has a singular: "the iron clogs are".
  ["rule.plural_article"] = "some",
  ["rule.singular"] = "ss > ss, us > us, gas > gas, s >",

  -- Endings: "Tom's kitchen" takes no article, and "bleeding" hurts where "being poisoned" does.
  ["rule.owner"] = "'s",
  ["rule.status_as_noun"] = "ing",

  -- A least-squares fit to the game's replies, which then took at most a sixth longer than this.
  ["rule.pace"] = "letter > 61, digit > 104, stop > 396, comma > 221",
  -- Words in a row, in which a star is any ending.
  ["rule.said_badly"] = [[
    0 feet* > gives a distance of nothing, 0 meters* > gives a distance of nothing,
    0 steps* > gives a distance of nothing, 1 feet* > has a number and a noun that disagree,
    1 meters* > has a number and a noun that disagree,
    1 steps* > has a number and a noun that disagree,
    1 turns* > has a number and a noun that disagree,
    door A * > has a letter A that is spoken as uh unless a comma follows it,
    doors A * > has a letter A that is spoken as uh unless a comma follows it
  ]],
}
