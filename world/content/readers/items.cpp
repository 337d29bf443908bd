// Reads items, features and their classes.

#include "world/content/readers/readers.hpp"

namespace earshot {
namespace {

constexpr int longest_cooldown = 1'000'000;

void read_fixture(Fields& fields, ItemKind& fixture) {
  fixture.class_name = "thing";
  fixture.own_slot = Slot::none;
  fixture.own_consumed = false;
  fixture.count = Dice::fixed(1);
  fixture.sound = fields.words("sound", Use::text);
  fixture.hooks = fields.hooks({});
}

void read_holder(Fields& fields, ItemKind& item) {
  item.holds =
      read_placements(fields, "holds", item.fixed ? Refers::thing : Refers::item_placement);
  item.key = fields.reference("key", Refers::item);
  const Value& code = fields.raw("code");
  item.code = code.is(Value::Kind::integer) ? std::to_string(code.number) : fields.text("code");
  if (!parse_int(item.code)) fields.report().note(Use::word, "code", item.code);
  item.surface = fields.flag("surface");
  item.container = fields.flag("container", !item.surface && (fields.has("holds") || item.locks()));
  item.closes = fields.flag("closes", true) && item.container;
  if (item.surface && (item.container || item.locks()))
    fields.report().error("surface",
                          "it cannot be both a surface and a container. Let it hold one.");
  if (item.closes && item.fixed) item.lid = Lid::shut;
  if (item.closes && item.locks()) item.lid = Lid::locked;
}

void read_states(Fields& fields, ItemKind& item) {
  fields.each_key("states", [&](Fields& table, const std::string& name) {
    Fields own(table.raw(name), fields.report());
    if (!table.raw(name).is(Value::Kind::table) || contains(lid_names, name))
      fields.report().error(
          name,
          "each of its states needs braces, and a name other than open, shut, locked and plain.");
    ThingState& state = item.states.emplace_back(ThingState{name});
    state.naming.name = own.fragment("name");
    read_naming(own, state.naming);
    if (state.naming.name.empty()) own.report().note(Use::text, "states", name);
    if (!item.fixed) state.qualities = read_qualities(own);
    own.finish();
  });
  Strings known(lid_names.begin(),
                lid_names.begin() + (item.closes ? 2 : 0) + (item.closes && item.locks() ? 1 : 0));
  for (const ThingState& state : item.states) known.push_back(state.name);
  for (const std::string& name : fields.texts("state")) {
    if (!contains(known, name)) {
      fields.report().error("state",
                            "it has no state called " + name + "." + suggestion(name, known));
    } else if (item.state_named(name) != nullptr) {
      item.first_state = name;
    } else {
      item.lid = static_cast<Lid>(std::ranges::find(lid_names, name) - lid_names.begin());
    }
  }
}

}  // namespace

void read(Fields& fields, ItemKind& item) {
  read_naming(fields, item);
  item.text = fields.sentences("text");
  item.role = read_role(fields, RoleOf::thing);
  read_holder(fields, item);
  read_states(fields, item);
  item.cue = fields.reference("cue", Refers::sound);
  if (item.fixed) return read_fixture(fields, item);
  item.awards = read_awards(fields, "item/" + item.name);
  item.habitat = read_habitat(fields);
  item.qualities = read_qualities(fields);
  item.class_name = fields.words("class", Use::noun, "thing");
  if (item.class_name.empty()) item.class_name = "thing";
  item.unidentified = fields.flag("unidentified");
  item.own_slot = fields.choice<Slot>("slot", slot_names);
  if (fields.has("consumed")) item.own_consumed = fields.flag("consumed");
  item.damage = fields.dice("damage");
  item.thrown = fields.dice("thrown");
  item.lure = fields.flag("lure");
  item.count = fields.dice("count", Dice::fixed(1));
  item.charges = fields.dice("charges");
  item.cooldown = fields.number("cooldown", 0, 0, longest_cooldown);
  item.ammo = fields.reference("ammo", Refers::item);
  if (const auto powers = read_powers(fields, "use"); !powers.empty()) item.use = powers.front();
  item.hit_effects = read_effects(fields, "hit_effects");
  item.hurt_effects = read_effects(fields, "hurt_effects");
  item.take_effects = read_effects(fields, "take_effects");
  item.hooks =
      fields.hooks({Hook::on_use, Hook::on_take, Hook::on_hit, Hook::on_hurt, Hook::on_turn});
}

void read(Fields& fields, ItemClass& item_class) {
  item_class.cue = fields.reference("cue", Refers::sound);
  read_naming(fields, item_class);
  constexpr auto verbs = words_of("drink", "read", "zap");
  if (const auto verb = fields.choice<size_t>("verb", verbs)) item_class.verb = verbs.at(*verb);
  item_class.slot = fields.choice<Slot>("slot", slot_names).value_or(Slot::none);
  item_class.consumed = fields.flag("consumed");
  item_class.shatters = fields.flag("shatters");
  item_class.looks = fields.texts("looks");
  for (const std::string& look : item_class.looks) fields.report().note(Use::noun, "looks", look);
}

}  // namespace earshot
