// Reads dialogue, topics, verbs and prices.

#include <fmt/core.h>

#include "world/content/readers/readers.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

constexpr int dearest = 1'000'000;
constexpr int longest_timer = 1'000'000;

class RoleReader {
 public:
  explicit RoleReader(Fields& owner) : owner_(owner), report_(owner.report()) {}

  Role run(RoleOf owner) && {
    if (owner != RoleOf::place) role_.verbs = read_triggers("verbs");
    role_.timers = read_triggers("timers");
    if (owner == RoleOf::person) {
      role_.dialogue = read_field("dialogue");
      role_.topics = read_triggers("topics");
      role_.wants = read_triggers("wants");
      role_.sees = read_field("sees");
      role_.theft = read_field("theft");
      read_schedule();
    }
    for (size_t phase = 0; phase < phase_names.size(); ++phase) {
      role_.phases.at(phase) = read_triggers(phase_names.at(phase));
      for (Trigger& verb : role_.phases.at(phase)) fold_verb(verb, phase_names.at(phase));
    }
    for (Trigger& verb : role_.verbs) fold_verb(verb, "verbs");
    for (const Trigger& topic : role_.topics) report_.note_names(Use::text, "topics", topic.words);
    check_owner(owner);
    for (const Trigger& want : role_.wants) {
      for (const std::string& name : want.words) report_.mention(Refers::item_or_class, name);
    }
    link_passages();
    check_timers();
    return std::move(role_);
  }

 private:
  void fold_verb(Trigger& verb, std::string_view key) {
    for (std::string& word : verb.words) {
      word = folded(word);
      report_.note(Use::command, key, word);
      if (!std::ranges::all_of(word, [](char c) { return is_letter(c) || !is_ascii({&c, 1}); }))
        report_.error(
            word,
            fmt::format("the verb {} must be one word. Give what it is done to as noun.", word));
    }
  }

  Reaction read_field(std::string_view key) {
    Fields fields(owner_.raw(key), report_);
    return owner_.has(key) ? read_reaction(owner_.raw(key), fields) : Reaction{};
  }

  void read_schedule() {
    for (const Value* entry : owner_.list("schedule")) {
      Fields fields(*entry, report_);
      if (!fields.has("turn"))
        report_.error("schedule", "each entry of its schedule needs a turn.");
      const int turn = fields.number("turn", 1, 1, longest_timer);
      role_.schedule.push_back(read_passage(*entry, fields, false));
      role_.passages[role_.schedule.back()].turn = turn;
    }
    std::ranges::stable_sort(role_.schedule, {},
                             [&](size_t index) { return role_.passages[index].turn; });
  }

  /// Some results fall on the owner, unless they name another.
  void check_owner(RoleOf owner) {
    const auto is_own = [](const auto& change) { return change.first.empty(); };
    for (const Passage& passage : role_.passages) {
      if (owner != RoleOf::thing && std::ranges::any_of(passage.becomes, is_own))
        report_.error("becomes", "only a thing has states, so becomes must name one, in braces.");
      if (owner != RoleOf::person && std::ranges::any_of(passage.walks, is_own))
        report_.error("walks", "only a monster walks, so walks must name one, in braces.");
      if (owner != RoleOf::person && (passage.route || passage.angers))
        report_.error(passage.route ? "route" : "angers",
                      "route and angers are for a monster's own passages.");
    }
  }

  std::vector<Trigger> read_triggers(std::string_view key) {
    std::vector<Trigger> triggers;
    owner_.each_key(key, [&](Fields& table, const std::string& name) {
      Fields fields(table.raw(name), report_);
      Trigger trigger{names_in(name)};
      if (key == "verbs")
        trigger.target = fields.choice<Target>("target", target_names).value_or(Target::none);
      trigger.reaction = read_reaction(table.raw(name), fields);
      if (!trigger.words.empty()) triggers.push_back(std::move(trigger));
    });
    return triggers;
  }

  /// One passage, or a list of them.
  Reaction read_reaction(const Value& value, Fields& fields) {
    const auto entries = fields.entries();
    if (entries.empty() || (entries.size() == 1 && entries[0]->is(Value::Kind::text)))
      return {read_passage(value, fields, false)};
    Reaction reaction;
    for (const Value* entry : entries) {
      Fields own(*entry, report_);
      const bool is_shadowed = std::ranges::any_of(reaction, [&](size_t earlier) {
        const Passage& rival = role_.passages[earlier];
        return rival.name.empty() && !rival.is_conditional() && !own.has("witness") &&
               !own.has("second");
      });
      reaction.push_back(read_passage(*entry, own, false));
      if (is_shadowed && role_.passages[reaction.back()].name.empty())
        report_.warn(role_.passages[reaction.back()].text,
                     "a passage can never play, since one before it always applies.");
    }
    fields.finish();
    return reaction;
  }

  size_t read_passage(const Value& value, Fields& fields, bool is_choice) {
    const size_t index = role_.passages.size();
    role_.passages.emplace_back();
    Passage passage;
    const bool has_head = value.is(Value::Kind::text) || !fields.entries().empty();
    if (value.is(Value::Kind::function) && !is_choice) {
      passage.run = static_cast<FunctionId>(value.number);
    } else if (!has_head && (is_choice || !value.is(Value::Kind::table))) {
      report_.error("", is_choice ? "a choice must open with its words, in quotes."
                                  : "a passage must be a text, a table or a function.");
    }
    const bool has_two = value.sequence().size() > 1;
    if (has_two)
      report_.error("", is_choice ? "a choice has its words, and then its reply as say."
                                  : "a passage has one text.");
    const std::string head = has_head && !has_two ? fields.head() : "";
    if (is_choice) passage.label = on_one_line(head);
    report_.note(Use::text, "choice", passage.label);
    passage.text =
        is_choice || fields.has("say") ? fields.sentences("say") : fields.spoken("text", head);
    if (!is_choice && has_head && fields.has("say"))
      report_.error("say", "a passage that opens with its text needs no say.");
    read_conditions(fields, passage);
    read_results(fields, passage);
    const std::string words = passage.label + passage.text;
    passage.awards = read_awards(
        fields, owner_.raw("name").text + "/" + (words.empty() ? std::to_string(index) : words));
    if (fields.has("next")) nexts_.emplace_back(index, fields.text("next"));
    for (const Value* choice : fields.list("choices")) {
      Fields own(*choice, report_);
      passage.choices.push_back(read_passage(*choice, own, true));
    }
    fields.finish();
    role_.passages[index] = std::move(passage);
    return index;
  }

  /// `key = "lit"` is for the owner, and `key = { lamp = "lit" }` for another.
  static Changes read_changes(Fields& fields, std::string_view key, Refers who, Refers what) {
    if (fields.raw(key).is(Value::Kind::text)) return {{"", fields.reference(key, what)}};
    Changes changes;
    fields.each_key(key, [&](Fields& table, const std::string& name) {
      fields.report().mention(who, name);
      changes.emplace_back(name, table.reference(name, what));
    });
    return changes;
  }

  static std::vector<Test> read_tests(Fields& owner, std::string_view key) {
    std::vector<Test> tests;
    if (!owner.raw(key).is(Value::Kind::table)) {
      for (const std::string& name : owner.texts(key)) tests.push_back({Test::Kind::name, name});
      return tests;
    }
    Fields fields(owner.raw(key), owner.report());
    for (const Value* entry : fields.entries()) {
      if (!entry->is(Value::Kind::text))
        owner.report().error(key,
                             fmt::format("{} must be a text, not {}.", key, describe(entry->kind)));
      tests.push_back({Test::Kind::name, entry->text});
    }
    const auto add = [&](Test::Kind kind, std::string_view field, Refers refers) {
      for (const std::string& name : fields.references(field, refers))
        tests.push_back({kind, name});
    };
    add(Test::Kind::wearing, "wearing", Refers::item);
    add(Test::Kind::holding, "holding", Refers::item);
    add(Test::Kind::room, "room", Refers::room);
    for (const auto& [name, state] : read_changes(fields, "state", Refers::thing, Refers::state))
      tests.push_back({Test::Kind::state, name, state});
    for (const auto& [name, holder] : read_changes(fields, "inside", Refers::thing, Refers::thing))
      tests.push_back({Test::Kind::inside, name, holder});
    fields.finish();
    return tests;
  }

  static void read_conditions(Fields& fields, Passage& passage) {
    passage.name = fields.text("name");
    passage.needs = read_tests(fields, "needs");
    passage.unless = read_tests(fields, "unless");
    passage.nouns = {fields.texts("noun"), fields.texts("second")};
    passage.spared = fields.texts("except");
    for (const Strings& names : {passage.nouns[0], passage.nouns[1], passage.spared}) {
      for (const std::string& name : names) fields.report().note(Use::word, "noun", name);
    }
    passage.witness = fields.flag("witness");
    passage.during = fields.texts("during");
    passage.takes = read_placements(fields, "takes", Refers::item);
  }

  static void read_results(Fields& fields, Passage& passage) {
    passage.gives = read_placements(fields, "gives", Refers::item_placement);
    passage.sets = fields.texts("sets");
    passage.clears = fields.texts("clears");
    fields.each_key("quest", [&](Fields& quests, const std::string& name) {
      passage.quests.emplace_back(name, quests.sentences(name));
    });
    passage.done = fields.texts("done");
    passage.goal = fields.sentences("goal");
    fields.each_key("after", [&](Fields& timers, const std::string& name) {
      passage.timers.emplace_back(name, timers.number(name, 1, 0, longest_timer));
    });
    passage.opens = fields.references("opens", Refers::terrain);
    passage.effects = read_effects(fields, "effects");
    passage.removes = fields.references("removes", Refers::thing);
    passage.becomes = read_changes(fields, "becomes", Refers::thing, Refers::state);
    passage.walks = read_changes(fields, "walks", Refers::monster, Refers::room);
    if (fields.has("route")) passage.route = fields.references("route", Refers::room);
    if (fields.has("win")) passage.win = fields.sentences("win");
    if (fields.has("lose")) passage.lose = fields.sentences("lose");
    passage.angers = fields.flag("angers");
    passage.joins = fields.flag("joins");
    passage.spends = fields.flag("spends");
    if (fields.has("run")) passage.run = fields.function("run");
  }

  void check_timers() {
    for (const Passage& passage : role_.passages) {
      for (const auto& timer : passage.timers) {
        if (find_trigger(role_.timers, timer.first) == nullptr && !owner_.has("on_timer"))
          report_.warn("after",
                       fmt::format("it sets the timer {}, but has none such in its timers.",
                                   printable(timer.first)));
      }
    }
  }

  void link_passages() {
    Strings names;
    for (const Passage& passage : role_.passages) {
      if (!passage.name.empty() && contains(names, passage.name))
        report_.error(passage.name, fmt::format("two passages are called {}.", passage.name));
      names.push_back(passage.name);
    }
    for (const auto& [from, name] : nexts_) {
      const auto found = std::ranges::find(names, name);
      if (found != names.end() && !name.empty()) {
        role_.passages[from].next = static_cast<size_t>(found - names.begin());
      } else {
        report_.error(name, fmt::format("it has no passage called {}.{}", printable(name),
                                        suggestion(name, names)));
      }
    }
    // One with a name is reached only by `next`, unless there is no other way in.
    const auto is_named = [&](size_t index) { return !names[index].empty(); };
    if (!std::ranges::all_of(role_.dialogue, is_named)) std::erase_if(role_.dialogue, is_named);
  }

  Fields& owner_;
  Report& report_;
  Role role_;
  std::vector<std::pair<size_t, std::string>> nexts_;
};

}  // namespace

Role read_role(Fields& fields, RoleOf owner) { return RoleReader(fields).run(owner); }

std::vector<Award> read_awards(Fields& fields, const std::string& name) {
  constexpr int most_points = 10'000;
  std::vector<Award> awards;
  if (fields.raw("points").is(Value::Kind::table)) {
    fields.each_key("points", [&](Fields& table, const std::string& own) {
      awards.push_back({own, table.number(own, 0, -most_points, most_points)});
    });
  } else if (fields.has("points")) {
    awards.push_back({name, fields.number("points", 0, -most_points, most_points)});
  }
  return awards;
}

Prices read_prices(Fields& owner, std::string_view key, Refers refers) {
  Prices prices;
  owner.each_key(key, [&](Fields& table, const std::string& name) {
    owner.report().mention(refers, name);
    prices.emplace_back(name, table.number(name, 1, 0, dearest));
  });
  std::ranges::stable_sort(prices, {}, &Prices::value_type::second);
  return prices;
}

Strings names_in(const std::string& key) {
  Strings names = split(printable(key), ',');
  for (std::string& name : names) name = join(split_words(name), " ");
  std::erase(names, "");
  return names;
}

}  // namespace earshot
