#include "world/content/lint/story_lint.hpp"

#include <fmt/core.h>

#include "world/content/lint/lua_tokens.hpp"
#include "world/content/readers/fields.hpp"
#include "world/map/geometry.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

/// Where some sort of name is set, and where it is asked after.
struct Usage {
  struct Use {
    std::string name;
    Fault at;
  };
  Strings set_names() const {
    Strings names;
    for (const Use& use : sets) add_once(names, use.name);
    return names;
  }
  std::vector<Use> sets;
  std::vector<Use> reads;
  /// The files that name some by a variable, and so may set any.
  Strings computed_in;
};

class StoryLinter {
 public:
  StoryLinter(const Content& content, Faults& faults) : content_(content), faults_(faults) {}

  void run() {
    for (const Source& source : content_.sources) {
      if (source.text.find("game") != std::string::npos) read_hooks(source);
    }
    content_.each_role([&](const Definition& owner, const Role& role) { read_role(owner, role); });
    judge(memory_, "Nothing sets the flag or memory key", "Nothing reads the flag or memory key");
    judge(quests_, "Nothing begins the quest", "Nothing finishes or asks after the quest");
    for (const MonsterKind& trader : content_.monsters.all()) check_prices(trader);
  }

 private:
  void read_hooks(const Source& source) {
    const std::vector<LuaToken> tokens = lua_tokens(source.text);
    Strings nicknames;
    for (size_t index = 2; index + 4 < tokens.size(); ++index) {
      const auto at = [&](size_t offset) -> const LuaToken& { return tokens[index + offset]; };
      const Fault place{source.path, at(0).line};
      const bool is_memory = at(0).is("memory") && tokens[index - 1].is(".");
      // As in "local known = game.memory".
      if (is_memory && index > 4 && tokens[index - 3].is("=") && tokens[index - 5].is("local") &&
          !at(1).is(".") && !at(1).is("[")) {
        nicknames.emplace_back(tokens[index - 4].text);
      } else if (is_memory || (at(0).is_name() && contains(nicknames, at(0).text) &&
                               !tokens[index - 1].is(".") && !tokens[index - 1].is("local"))) {
        const bool is_quoted =
            at(1).is("[") && at(2).kind == LuaToken::Kind::literal && at(3).is("]");
        if (at(1).is(".") || is_quoted) {
          const LuaToken& next = at(is_quoted ? 4 : 3);
          // In "a, b = 1, 2" it is set, and in "f(a, b)" it is read.
          const bool may_be_set = next.is(",") && is_assigned(tokens, index);
          (next.is("=") || may_be_set ? memory_.sets : memory_.reads)
              .push_back({std::string(at(2).text), place});
        } else {
          add_once(memory_.computed_in, source.path);
        }
      }
      const bool begins = at(0).is("quest");
      if (!tokens[index - 1].is(":") || !(begins || at(0).is("done") || at(0).is("quest_state")))
        continue;
      const LuaToken* name = literal_argument(tokens, index, 0);
      if (name == nullptr) add_once(quests_.computed_in, source.path);
      if (name != nullptr)
        (begins ? quests_.sets : quests_.reads).push_back({std::string(name->text), place});
      if (name != nullptr && at(0).is("done")) finished_.emplace_back(name->text);
    }
  }

  static bool is_assigned(const std::vector<LuaToken>& tokens, size_t index) {
    const auto is_in_a_list = [](const LuaToken& token) {
      return token.is_name() || token.is(".") || token.is(",");
    };
    while (index + 1 < tokens.size() && is_in_a_list(tokens[index])) ++index;
    return tokens[index].is("=");
  }

  void read_role(const Definition& owner, const Role& role) {
    const Source& source = content_.source_of(owner.origin);
    const Strings lines = role.passages.empty() ? Strings{} : split(source.text, '\n');
    std::vector<Mention> none;
    const Report report(source, lines, owner.origin, faults_, none);
    const auto note = [&](std::vector<Usage::Use>& uses, const std::string& name) {
      uses.push_back({name, {source.path, report.line_of(name)}});
    };
    for (const Passage& passage : role.passages) {
      for (const std::string& name : passage.sets) note(memory_.sets, name);
      for (const auto& quest : passage.quests) note(quests_.sets, quest.first);
      for (const Strings* names : {&passage.during, &passage.done}) {
        for (const std::string& name : *names) note(quests_.reads, name);
      }
      append(finished_, passage.done);
      for (const auto* tests : {&passage.needs, &passage.unless}) {
        for (const Test& test : *tests) {
          if (test.kind == Test::Kind::name && content_.items.find(test.name) == nullptr)
            note(memory_.reads, test.name);
        }
      }
      for (const Strings& names : {passage.nouns[0], passage.nouns[1], passage.spared}) {
        for (const std::string& name : names) {
          if (!is_a_noun(name) && closest(name, nouns_))
            warn({source.path, report.line_of(name)},
                 fmt::format("Nothing is called {}.{}", printable(name), suggestion(name, nouns_)));
        }
      }
    }
    for (const std::vector<Trigger>& phase : role.phases) {
      for (const Trigger& trigger : phase) {
        for (const std::string& verb : trigger.words)
          check_verb(verb, {source.path, report.line_of(verb)});
      }
    }
  }

  /// Any word may be a verb, so only a command with two letters swapped is surely a slip.
  void check_verb(const std::string& verb, const Fault& at) {
    const auto is_a_command = [&](const std::string& word) {
      return !content_.tongue_of(word).vocabulary.gloss(word).command.empty();
    };
    for (size_t index = 1; index < verb.size() && !is_a_command(verb); ++index) {
      std::string meant = verb;
      std::swap(meant[index - 1], meant[index]);
      if (is_a_command(meant))
        warn(at, fmt::format("The verb {} is new. Did you mean {}?", verb, meant));
    }
  }

  bool is_a_noun(const std::string& name) {
    if (!nouns_.empty()) return contains(nouns_, name);
    for (const Strings& more : {content_.items.names(), content_.monsters.names(),
                                content_.classes.names(), content_.terrains.names()})
      append(nouns_, more);
    nouns_.insert(nouns_.end(), direction_names.begin(), direction_names.end());
    for (const MonsterKind& person : content_.monsters.all()) {
      append(nouns_, person.aliases);
      for (const Trigger& topic : person.role.topics) append(nouns_, topic.words);
    }
    for (const ItemKind& thing : content_.items.all()) append(nouns_, thing.aliases);
    for (const FloorKind& floor : content_.floors.all()) {
      for (const Scenery& scenery : floor.scenery) append(nouns_, scenery.names);
      for (const RoomKind& room : floor.rooms) {
        nouns_.push_back(room.name);
        for (const Scenery& scenery : room.scenery) append(nouns_, scenery.names);
      }
    }
    return contains(nouns_, name);
  }

  void judge(const Usage& usage, std::string_view unset, std::string_view unread) {
    // A finished quest serves as a flag, whether or not it was ever in the journal.
    const auto is_a_finished_flag = [&](const std::string& name) {
      return contains(finished_, name) &&
             std::ranges::count(memory_.reads, name, &Usage::Use::name) > 0;
    };
    Strings known = usage.set_names();
    if (&usage == &memory_) append(known, content_.items.names());
    if (&usage == &memory_) append(known, finished_);
    Strings read;
    for (const auto& [name, at] : usage.reads) {
      if (contains(known, name) || is_a_finished_flag(name)) {
        read.push_back(name);
      } else if (contains(quests_.set_names(), name)) {
        warn(at, fmt::format("Nothing finishes the quest {}.", printable(name)));
      } else if (closest(name, known) || !(may_compute(usage, at) || may_compute(quests_, at))) {
        warn(at, fmt::format("{} {}.{}", unset, printable(name), suggestion(name, known)));
      }
    }
    // One that is only set may be for another pack, so it is a slip only beside a likeness.
    for (const auto& [name, at] : usage.sets) {
      if (!contains(read, name) && closest(name, read) && !may_compute(usage, at))
        warn(at, fmt::format("{} {}.{}", unread, printable(name), suggestion(name, read)));
    }
  }

  bool may_compute(const Usage& usage, const Fault& at) const {
    const auto pack_of = [&](const std::string& path) {
      return std::ranges::find(content_.sources, path, &Source::path)->layer;
    };
    return std::ranges::count(usage.computed_in, pack_of(at.file), pack_of) > 0;
  }

  void check_prices(const MonsterKind& trader) {
    for (const auto& [name, price] : trader.sells) {
      if (const int offer = trader.offer_for(content_.items.named(name)).value_or(0); offer > price)
        warn({content_.source_of(trader.origin).path, trader.origin.line},
             fmt::format(
                 "Monster {}: it sells {} for {} and buys it back for {}, so coins have no end.",
                 trader.name, name, price, offer));
    }
  }

  void warn(const Fault& at, std::string message) {
    faults_.push_back({at.file, at.line, std::move(message), true});
  }

  const Content& content_;
  Faults& faults_;
  Usage memory_;
  Usage quests_;
  Strings finished_;
  Strings nouns_;
};

}  // namespace

void warn_of_story_slips(const Content& content, Faults& faults) {
  StoryLinter(content, faults).run();
}

}  // namespace earshot
