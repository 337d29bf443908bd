#include "world/commands/menus/composing.hpp"

#include "world/commands/menus/choices.hpp"
#include "world/commands/nouns/handy.hpp"
#include "world/commands/nouns/nouns.hpp"

namespace earshot {
namespace {

class Composer {
 public:
  explicit Composer(const Request& request)
      : request_(request), voice_(request.voice), view_(request.view), offer_(request) {}

  const Offer& offer_for(const std::string& text) {
    const std::string more = spelled(voice_.say("compose.more")) + " ";
    const bool wants_more = text.starts_with(more);
    so_far_ = wants_more ? text.substr(more.size()) : text;
    if (offer_commands()) return offer_;
    const Intent intent = request_.read(so_far_);
    if (intent.other && intent.other->first == Term::at && intent.target().empty() && !wants_more) {
      offer_targets();
      return offer_;
    }
    add(voice_.say("compose.done", {{"line", verbatim(so_far_)}}), verbatim(so_far_));
    if (wants_more) {
      offer_small_words();
    } else {
      for (const Message& word : nouns_for(intent)) add_word(word);
      add(voice_.say("compose.more_words"), composing({verbatim(more + so_far_)}));
    }
    return offer_;
  }

 private:
  std::string spelled(const Message& words) const { return voice_.lexicon.spelling(words); }
  Message composing(Messages words) const {
    words.insert(words.begin(), voice_.command("compose"));
    return list_of(words, Joint::spaces);
  }
  void add(const Message& label, const Message& line) {
    if (std::ranges::count(offer_.choices, label, &Offer::Entry::label) == 0)
      offer_.choices.push_back({ChoiceGroup::answer, label, line});
  }
  void add_word(const Message& word) { add(word, composing({verbatim(so_far_), word})); }

  /// The groups, or the commands of one. False once a command has been chosen.
  bool offer_commands() {
    const auto is_chosen = [&](const Message& group) {
      const Message line = list_of({group, voice_.term(Term::commands)}, Joint::spaces);
      if (so_far_.empty()) add(group, composing({line}));
      return so_far_ == spelled(line);
    };
    for (const CommandGroup& group : command_groups(request_.is_wizard())) {
      if (!is_chosen(voice_.say("group.", group.id))) continue;
      for (const Command& command : group.commands) {
        const Message word = voice_.command(command.id);
        if (command.id == "compose") continue;
        add(word, command.takes == Command::Takes::nothing ? word : composing({word}));
      }
    }
    Messages own;
    for (const ScriptedCommand& command : view_.content().commands.all())
      own.push_back(verb_to_type(command.name));
    for (const Role* role : roles_here()) {
      for (const std::vector<Trigger>& verbs :
           {role->verbs, role->phases[static_cast<size_t>(Phase::instead)]}) {
        for (const Trigger& verb : verbs) {
          const Message word = verb_to_type(verb.words.front());
          if (verb.words.front() != any_verb &&
              request_.read(spelled(word)).verb.kind == Verb::Kind::unknown)
            own.push_back(word);
        }
      }
    }
    for (const auto& alias : request_.profile.aliases) own.push_back(verbatim(alias.first));
    if (!own.empty() && is_chosen(voice_.say("group.extras"))) {
      for (const Message& word : own) add(word, composing({word}));
    }
    return !offer_.choices.empty();
  }

  /// The verbs of what is unknown would give it away.
  std::vector<const Role*> roles_here() const {
    if (!view_.has_dungeon()) return {};
    std::vector roles{&view_.game().role};
    if (view_.room() != nullptr && view_.room()->kind != nullptr)
      roles.push_back(&view_.room()->kind->role);
    for (const Handy& one : all_at_hand(request_)) {
      if (one.is_a_creature() || view_.label(one.thing).known) roles.push_back(one.role);
    }
    return roles;
  }

  Messages doors() const {
    Messages names;
    const KnownRoom* room = view_.room();
    for (size_t door = 0; room != nullptr && door < room->doors.size(); ++door)
      names.push_back(voice_.is_path(*room, door)
                          ? voice_.door_name(*room, door)
                          : list_of({voice_.term(Term::door), voice_.letter(door)}, Joint::spaces));
    return names;
  }

  /// Nothing follows one of these, so to choose it is to act.
  void offer_targets() {
    Messages targets;
    for (const Sighting* monster : view_.monsters())
      targets.push_back(voice_.noun_for(*monster).bare());
    append(targets, doors());
    for (const Direction way : compass) targets.push_back(voice_.say("direction.", name_of(way)));
    for (const Message& target : targets) {
      const std::string word = split(lowercase(voice_.lexicon.word(target)), ',').front();
      add(verbatim(word), verbatim(so_far_ + " " + word));
    }
  }

  Messages words_for_set(const Intent& intent) const {
    Messages words;
    for (const SettingKind& kind : setting_kinds()) {
      const Message name = voice_.say("option.", kind.name);
      if (intent.whole.empty()) words.push_back(name);
      if (intent.whole.text() != spelled(name)) continue;
      if (kind.name == "language") return voice_.languages();
      for (const std::string_view value : kind.values) words.push_back(voice_.say("value.", value));
    }
    return words;
  }

  Messages nouns_for(const Intent& intent) const {
    const Content& content = view_.content();
    if (intent.is("set")) return words_for_set(intent);
    if (intent.is("help")) return messages_of(content.topics.names());
    Messages words;
    if (intent.is("new") || intent.is("play")) {
      words = messages_of(content.campaign().callings);
      if (intent.is("new") && intent.whole.empty()) return {voice_.term(Term::game)};
      if (intent.is("play")) words.clear();
      for (const Library::Entry* game : request_.library.offered()) words.emplace_back(game->name);
      return words;
    }
    if (!view_.has_dungeon()) return words;
    for (const Handy& one : all_at_hand(request_, true)) words.push_back(one.option());
    for (const Sighting* person : view_.monsters()) {
      if (!intent.is("ask") && !intent.is("tell")) break;
      for (const Trigger& topic : person->kind->role.topics) {
        if (view_.is_live(person->kind->role, topic)) words.emplace_back(topic.words.front());
      }
    }
    append(words, doors());
    return words;
  }

  void offer_small_words() {
    for (const Term word :
         {Term::at, Term::in, Term::on, Term::to, Term::with, Term::from, Term::about, Term::and_,
          Term::all, Term::except, Term::room, Term::floor, Term::stairs, Term::rung})
      add_word(voice_.term(word));
    for (const Direction way : compass) add_word(voice_.say("direction.", name_of(way)));
    for (const int number : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 50, 100}) add_word(number);
  }

  const Request& request_;
  const Voice& voice_;
  const View& view_;
  Offer offer_;
  std::string so_far_;
};

}  // namespace

void compose_command(Request& request) {
  Composer composer(request);
  ask_to_choose(composer.offer_for(folded(request.intent.text)));
}

}  // namespace earshot
