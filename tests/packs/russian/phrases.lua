-- Enough Russian for a fight and a shop: no articles, cases, and three classes of number.
phrases {
  ["language.name"] = "русский",
  ["plural.one"] = "v = 0 and i % 10 = 1 and i % 100 != 11",
  ["plural.few"] = "v = 0 and i % 10 = 2..4 and i % 100 != 12..14",
  ["plural.many"] = "v = 0 and i % 10 = 0 or v = 0 and i % 10 = 5..9 or v = 0 and i % 100 = 11..14",
  ["rule.forms"] = "/ plural / you, / acc / plural / few / many",
  ["rule.hero"] = "you",
  ["rule.cases"] = "acc",
  ["form.they"] = "{:plural=они|f=она|он}",
  ["form.them"] = "{:plural=их|f=её|его}",
  ["actor.you"] = "{:acc=тебя|ты}",
  ["noun.definite"] = "{noun}",
  ["noun.indefinite"] = "{noun}",
  ["noun.counted"] = "{count} {noun}",
  ["list.all"] = "{rest} и {last}",

  ["command.buy"] = "купить", ["command.wield"] = "взяться", ["command.attack"] = "ударить",
  ["word.filler"] = "за",

  ["fight.verb"] = "{:бьёт|бьют|бьёшь}",
  ["fight.hit"] = "{who} {verb} {whom:acc} на {damage:one=# очко|few=# очка|# очков}.",
  ["fight.kill"] = "{who} {who:убивает|убивают|убиваешь} {whom:acc}.",
  ["fight.heavy"] = "{who:they} тяжело ранен{who:plural=ы|f=а|}.",
  ["turn.health"] = "Здоровье {health} из {most}.",
  ["deed.wielded"] = "Ты берёшь {thing:acc}.",
  ["deed.bought"] = "Ты покупаешь {things:acc} за {amount}, у тебя {coins}.",
  ["shop.coins"] = "{count} {coins:head}",
}
