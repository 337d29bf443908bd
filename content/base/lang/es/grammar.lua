-- Spanish grammar. docs/languages.md says what each rule is for.
--
-- A noun's tags are m or f. It may also be plural, proper, mass (it takes no "un"), unique (it is
-- always "el" or "la") or stressed (a feminine that takes "el", as "el hacha" does).

phrases {
  language = "es",
  ["language.name"] = "español, castellano, spanish",

  ["plural.one"] = "n = 1",
  -- Two forms go by number, three are a verb's, and four go by gender and number.
  ["rule.forms"] = "/ plural, / plural / you, / f / plural / f plural",
  ["rule.hero"] = "you",
  ["rule.heroine"] = "f",
  -- An object is "a" or "obj", which takes "a" only before a name. "Prep" follows any other
  -- preposition, and "sin" drops the article.
  ["rule.cases"] = "a, obj, con, prep, sin",
  ["rule.contractions"] = "a el > al, de el > del, y hie* > y, y hi* > e, y i* > e, o ho* > u, "
    .. "o o* > u, o 8* > u",

  ["form.o"] = "{:o|a|os|as}",
  ["form.s"] = "{:|s}",
  ["form.n"] = "{:|n|s}",
  ["form.el"] = "{:proper=|f plural=las|plural=los|stressed=el|f=la|el}",
  ["form.un"] = "{:sin=|unique f plural=las|unique plural=los|unique f=la|unique=el|"
    .. "f plural=unas|plural=unos|stressed=un|f=una|un}",
  ["form.ningun"] = "{:f plural=ningunas|plural=ningunos|f=ninguna|ningún}",
  ["form.le"] = "{:you=te|plural=les|le}",
  ["form.lo"] = "{:you=te|f plural=las|plural=los|f=la|lo}",
  -- The same, but only in place of an object that is not named.
  ["form.te"] = "{:you=te|pronoun f plural=las|pronoun plural=los|pronoun f=la|pronoun=lo|}",
  ["form.se"] = "{:you=te|se}",
  ["form.su"] = "{:you=tu|su}",
  -- Whoever has just been named is left out, except after a preposition.
  ["form.they"] = "",
  ["form.them"] = "{:prep f plural=ellas|prep plural=ellos|prep f=ella|prep=él|}",

  ["actor.you"] = "{:prep=ti|con=contigo|listed a=a ti|listed obj=a ti|listed=tú|}",
  ["noun.definite"] = "{noun:sin=#|proper=#|f plural=las #|plural=los #|stressed=el #|f=la #|el #}",
  ["noun.indefinite"] = "{noun:un} {noun}",
  ["noun.another"] = "otr{noun:o} {noun}",
  ["noun.counted"] = "{count} {noun}",
  ["noun.more"] = "{count} {noun} más",
  ["noun.case"] = "{noun:a=a #|obj proper=a #|con=con #|#}",
  ["list.all"] = "{rest} y {last}",
  ["list.any"] = "{rest} o {last}",

  -- These are for a name that has no forms of its own, by how its first word ends.
  ["rule.head"] = "first",
  ["rule.tags"] = "as > f plural, a > f, ión > f, calle > f, torre > f, fuente > f, "
    .. "dad > f, tad > f, umbre > f, os > m plural, > m",
  ["rule.plural"] = "ón > ones, án > anes, ín > ines, én > enes, z > ces, a > as, e > es, i > is, "
    .. "o > os, u > us, s > s, > es",
  ["rule.verb_plural"] = "> n",

  -- A least-squares fit of espeak-ng's es-419 voice to the game's replies.
  ["rule.pace"] = "letter > 66, digit > 138, stop > 520, comma > 205",
  ["rule.said_badly"] = [[
    0 pies* > gives a distance of nothing, 0 metros* > gives a distance of nothing,
    0 pasos* > gives a distance of nothing,
    1 turno* > has a 1 that is spoken as uno before a noun,
    1 paso* > has a 1 that is spoken as uno before a noun,
    1 punto* > has a 1 that is spoken as uno before a noun,
    1 golpe* > has a 1 that is spoken as uno before a noun,
    1 moneda* > has a 1 that is spoken as uno before a noun,
    1 carga* > has a 1 that is spoken as uno before a noun,
    1 sala* > has a 1 that is spoken as uno before a noun,
    1 puerta* > has a 1 that is spoken as uno before a noun,
    1 partida* > has a 1 that is spoken as uno before a noun,
    1 victoria* > has a 1 that is spoken as uno before a noun,
    1 ve* > has a 1 that is spoken as uno before a noun,
    puerta A * > has a letter A that is spoken as the word a unless a comma follows it,
    puertas A * > has a letter A that is spoken as the word a unless a comma follows it,
    puerta I * > has a letter I that is spoken as the word y unless a comma follows it,
    a el > lacks the contraction al, de el > lacks the contraction del
  ]],
}
