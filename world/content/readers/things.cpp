// Reads the definitions that are neither places nor items.

#include "world/content/readers/readers.hpp"
#include "world/content/translation/wordings.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

constexpr int largest_number = 1'000'000;

Rung read_rung(const Value& table, Report& report) {
  Fields fields(table, report);
  const auto qualities_of = [&](std::string_view key) {
    Fields inner = fields.inner(key);
    const Qualities qualities = read_qualities(inner);
    inner.finish();
    return qualities;
  };
  const Rung rung{fields.sentences("description"),
                  fields.number("clock", 0, -largest_number, largest_number), qualities_of("hero"),
                  qualities_of("enemies")};
  fields.finish();
  return rung;
}

bool is_small_word(std::string_view name) {
  return std::ranges::all_of(name,
                             [](char c) { return (c >= 'a' && c <= 'z') || !is_ascii({&c, 1}); });
}

}  // namespace

void read_naming(Fields& fields, Named& named) {
  named.description = fields.sentences("description");
  named.plural = fields.fragment("plural");
  if (fields.has("article")) named.article = fields.fragment("article");
  named.tags = fields.text("tags");
  named.aliases = fields.fragments("aliases");
  fields.report().note(Use::noun, "name", named.spoken(), named.aliases);
}

Qualities read_qualities(Fields& fields) {
  Qualities qualities;
  for (size_t stat = 0; stat < stat_names.size(); ++stat)
    qualities.stats.at(stat) = fields.number(stat_names.at(stat), 0, -1000, 1000);
  qualities.traits = fields.choices<Trait>("traits", trait_names);
  qualities.resists = fields.texts("resists");
  for (const std::string& element : qualities.resists)
    fields.report().note(Use::noun, "resists", element);
  qualities.weak_to = fields.texts("weak_to");
  qualities.reflexes = read_reflexes(fields);
  return qualities;
}

Habitat read_habitat(Fields& fields) {
  const auto [first, last] = fields.pair("depth", 1, 1000).value_or(std::pair(0, 0));
  if (first > last) fields.report().error("depth", "depth gives the shallowest floor first.");
  return {first, last, fields.number("rarity", 1, 1, 100)};
}

Placements read_placements(Fields& owner, std::string_view key, Refers refers) {
  Placements placements;
  for (const Value* entry : owner.list(key)) {
    Fields fields(*entry, owner.report());
    Placement placement{.name = fields.head()};
    if (placement.name.empty()) continue;
    fields.report().mention(refers, placement.name);
    if (fields.has("count")) placement.count = fields.dice("count");
    placement.chance = fields.number("chance", 100, 0, 100);
    placement.direction =
        fields.choice<Direction>("direction", Fields::Names(direction_names).first(compass.size()));
    if (fields.has("distance")) placement.distance = fields.number("distance", 0, 0, max_map_side);
    if (fields.has("asleep")) placement.asleep = fields.flag("asleep");
    placement.duty = fields.choice<Duty>("duty", duty_names).value_or(Duty::none);
    placement.hanging = fields.flag("hanging");
    placement.to = fields.reference("to", Refers::floor);
    if (!placement.to.empty()) fields.report().mention(Refers::way, placement.name);
    placement.scripted = fields.flag("scripted");
    fields.finish();
    placements.push_back(placement);
  }
  return placements;
}

Outfit read_outfit(Fields& fields) {
  const int health = fields.number("health", Outfit{}.health, 1, largest_number);
  return {health, read_placements(fields, "carries", Refers::item_placement),
          fields.references("knows", Refers::ability)};
}

void read(Fields& fields, MonsterKind& monster) {
  read_naming(fields, monster);
  monster.pronoun = fields.choice<Pronoun>("pronoun", pronoun_names).value_or(Pronoun::it);
  monster.habitat = read_habitat(fields);
  monster.qualities = read_qualities(fields);
  monster.qualities.stats[static_cast<size_t>(Stat::haste)] +=
      fields.number("speed", 100, 10, 500) - 100;
  monster.health = fields.number("health", monster.health, 1, largest_number);
  monster.damage = fields.dice("damage", {1, 3, 0});
  monster.group = fields.dice("group", Dice::fixed(1));
  monster.experience = fields.number("experience", monster.health, 0, largest_number);
  monster.verb = fields.words("verb", Use::verb);
  if (const std::string first = split(monster.verb, ' ').front();
      first.ends_with('s') && !first.ends_with("ss"))
    fields.report().warn("verb", "its verb should be the plain form, as in they bite.");
  monster.sound = fields.words("sound", Use::text);
  monster.voice = fields.reference("voice", Refers::sound);
  monster.mimics = fields.reference("mimics", Refers::monster);
  monster.trick = fields.sentences("trick");
  monster.behavior = fields.choices<Behavior>("behavior", behavior_names);
  monster.faction = fields.text("faction");
  monster.hates = fields.texts("hates");
  std::erase(monster.hates, "");
  monster.powers = read_powers(fields, "powers");
  monster.hit_effects = read_effects(fields, "hit_effects");
  monster.hurt_effects = read_effects(fields, "hurt_effects");
  monster.death_effects = read_effects(fields, "death_effects");
  monster.carries = read_placements(fields, "carries", Refers::item_placement);
  monster.drops = read_placements(fields, "drops", Refers::item_placement);
  for (const std::string& line : fields.texts("says"))
    monster.says.push_back(fields.spoken("says", line));
  monster.role = read_role(fields, RoleOf::person);
  if (monster.behavior.has(Behavior::stationary) &&
      std::ranges::any_of(monster.role.passages, &Passage::joins))
    fields.report().warn("joins", "it joins the hero, but is stationary and cannot follow.");
  monster.sells = read_prices(fields, "sells", Refers::item);
  monster.buys = read_prices(fields, "buys", Refers::item_or_class);
  monster.stock = read_prices(fields, "stock", Refers::item);
  for (const auto& ware : monster.stock) {
    if (std::ranges::count(monster.sells, ware.first, &Prices::value_type::first) == 0)
      fields.report().error("stock",
                            "its stock has " + ware.first + ", which has no price in sells.");
  }
  monster.route = fields.references("route", Refers::room);
  monster.linger = fields.number("linger", monster.linger, 0, largest_number);
  monster.owns = fields.references("owns", Refers::thing);
  monster.hooks = fields.hooks(
      {Hook::on_turn, Hook::on_hit, Hook::on_hurt, Hook::on_death, Hook::on_talk, Hook::on_give});
}

void read(Fields& fields, TerrainKind& terrain) {
  read_naming(fields, terrain);
  terrain.habitat = read_habitat(fields);
  const std::string symbol = fields.text("symbol", terrain.cloud ? "%" : "^");
  if (symbol.size() == 1 && symbol[0] >= ' ' && symbol[0] <= '~') {
    terrain.symbol = symbol[0];
  } else {
    fields.report().error("symbol", "symbol must be one plain character.");
  }
  terrain.solid = fields.flag("solid");
  terrain.opaque = fields.flag("opaque");
  terrain.hidden = fields.flag("hidden", terrain.trap);
  terrain.once = fields.flag("once");
  terrain.liquid = fields.flag("liquid");
  terrain.scenery = fields.flag("scenery");
  terrain.fiery = fields.flag("fiery");
  terrain.scripted = fields.flag("scripted");
  terrain.lasts = fields.number("lasts", terrain.lasts, 1, 1000);
  terrain.stairs = fields.choice<Stairs>("stairs", stairs_names).value_or(Stairs::none);
  terrain.effects = read_effects(fields, "effects");
  const bool harms = terrain.trap || (terrain.cloud && !terrain.effects.empty());
  terrain.danger = fields.choice<Danger>("danger", danger_names)
                       .value_or(harms ? Danger::harmful : Danger::none);
  terrain.door = fields.words("door", Use::text);
  terrain.opens_to = fields.reference("opens_to", Refers::terrain);
  terrain.closes_to = fields.reference("closes_to", Refers::terrain);
  terrain.bars_to = fields.reference("bars_to", Refers::terrain);
  terrain.barred = fields.flag("barred");
  terrain.burns_to = fields.reference("burns_to", Refers::terrain);
  terrain.key = fields.reference("key", Refers::item);
  terrain.sound = fields.words("sound", Use::text);
  terrain.cue = fields.reference("cue", Refers::sound);
  terrain.hooks = fields.hooks({Hook::on_enter});
}

void read(Fields& fields, StatusKind& status) {
  fields.report().note(Use::text, "name", status.spoken());
  status.description = fields.sentences("description");
  status.qualities = read_qualities(fields);
  status.effects = read_effects(fields, "effects");
  // It is then a cause of wounds, too.
  if (!status.effects.empty()) fields.report().note(Use::noun, "name", status.spoken());
  status.harmful = fields.flag("harmful");
  status.fragile = fields.flag("fragile");
  status.fleeting = fields.flag("fleeting");
  status.hooks = fields.hooks({Hook::on_turn});
}

void read(Fields& fields, Calling& calling) {
  fields.report().note(Use::noun, "name", calling.spoken());
  calling.description = fields.sentences("description");
  calling.outfit = read_outfit(fields);
  calling.qualities = read_qualities(fields);
  calling.offered = fields.flag("offered");
  calling.schools = fields.references("schools", Refers::school);
}

void read(Fields& fields, Ability& ability) {
  fields.report().note(Use::noun, "name", ability.spoken());
  ability.description = fields.sentences("description");
  ability.school = fields.words("school", Use::text);
  ability.rank = fields.number("rank", 0, 0, 100);
  ability.qualities = read_qualities(fields);
  const auto powers = read_powers(fields, "use");
  if (powers.empty()) return;
  ability.use = powers.front();
  ability.use->spares_friends = true;
  if (ability.use->name.empty()) ability.use->name = ability.name;
  if (!is_small_word(ability.name) || folded(ability.name) != ability.name)
    fields.report().error("name", "its name is a command, and must be one word in small letters.");
}

void read(Fields& fields, GameKind& game) {
  fields.report().note(Use::noun, "name", game.spoken());
  game.floors = fields.references("floors", Refers::floor);
  game.callings = fields.references("callings", Refers::calling);
  game.intro = fields.sentences("intro");
  game.description = fields.sentences("description");
  // The slot will be a number, which is how it is checked and translated.
  const std::string goal = join(split_words(fields.text("goal")), " ");
  const std::string sample = replace_all(goal, last_floor_slot, "2");
  if (!goal.empty()) fields.report().check_by_ear("goal", sample, speech_faults(sample));
  fields.report().note(Use::text, "goal",
                       as_sentence(sample == goal ? goal : without_numbers(sample)));
  game.goal = as_sentence(goal);
  for (const Value* level : fields.list("levels")) {
    const int last = game.levels.empty() ? 0 : game.levels.back();
    if (!level->is(Value::Kind::integer) || level->number <= last || level->number > INT32_MAX) {
      fields.report().error("levels", "levels must be whole numbers, each larger than the last.");
      break;
    }
    game.levels.push_back(static_cast<int>(level->number));
  }
  game.schools = fields.references("schools", Refers::school);
  for (const Value* rung : fields.list("ladder"))
    game.ladder.push_back(read_rung(*rung, fields.report()));
  game.is_story = fields.choice<size_t>("manners", words_of("dungeon", "story")) == 1;
  game.points = fields.number("points", 0, 0, largest_number);
  game.role = read_role(fields, RoleOf::place);
  game.level_health = fields.number("level_health", game.level_health, 0, 1000);
  game.level_accuracy = fields.number("level_accuracy", game.level_accuracy, 0, 100);
}

void read(Fields& fields, ScriptedCommand& command) {
  command.usage = fields.words("usage", Use::text, command.name);
  command.description = fields.sentences("help");
  for (const std::string& word : fields.fragments("words"))
    fields.report().note(Use::word, "words", word);
  command.takes_turn = fields.flag("takes_turn");
  command.target = fields.choice<Target>("target", target_names).value_or(Target::none);
  command.hooks = fields.hooks({Hook::run});
  if (!fields.has("run")) fields.report().warn("name", "it has no run, so it does nothing.");
  // What is typed loses its accents too.
  command.title = std::exchange(command.name, folded(command.name));
  fields.report().note(Use::command, "name", command.name);
  if (!is_small_word(command.title))
    fields.report().error("name", "a command's name must be one word in small letters.");
}

void read(Fields& fields, HelpTopic& topic) {
  topic.description = fields.sentences("text");
  topic.aliases = fields.texts("aliases");
  fields.report().note(Use::text, "name", topic.name, topic.aliases);
  topic.listed = fields.flag("listed", true);
}

}  // namespace earshot
