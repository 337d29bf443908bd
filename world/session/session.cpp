#include "world/session/session.hpp"

#include "world/commands/nouns/nouns.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/senses/senses.hpp"

namespace earshot {

Intent Session::read_in(std::string_view code, const std::string& line, bool from_script) const {
  return Parser(*content, code, command_forms(options.wizard))
      .read(line, [this] { return names_in_scope(voice()); }, from_script);
}

Intent Session::read_for_script(const std::string& line) const {
  for (const Tongue& tongue : content->tongues) {
    Intent intent = read_in(tongue.code, line, true);
    if (intent.verb.kind != Verb::Kind::unknown) return intent;
  }
  return read_in(base_language, line, true);
}

void Session::clear_run() { *run = {.world = {.content = content, .work = run->world.work}}; }

void Session::take_up(const Content& other) {
  if (content == &other) return;
  if (!save.parts().empty()) save.store(*content, profile);
  content = &other;
  // All that points into the old content is read afresh.
  if (!save.parts().empty()) profile = save.load_profile(other);
  take_language();
  recent = {.was_told_of_help = recent.was_told_of_help, .lesson = recent.lesson};
}

void Session::load_into(Run& into, std::string_view from) {
  const Library::Entry* game = library.find(save.game_in(from));
  const Content& own = (game != nullptr ? *game : library.start()).content();
  try {
    save.load(own, from, into);
  } catch (const SaveError& error) {
    const auto is_elsewhere = [&](const std::string& pack) {
      return !contains(own.packs, pack) && contains(library.packs(), pack);
    };
    // One game's monsters and things used to turn up in every other.
    if (error.kind != SaveError::Kind::missing_content ||
        std::ranges::none_of(save.packs_of(from), is_elsewhere) || library.everything() == nullptr)
      throw;
    save.load(*library.everything(), from, into);
  }
}

void Session::load_run(std::string_view from) {
  Work work = run->world.work;
  load_into(*run, from);
  take_up(*run->world.content);
  for (const auto& floor : run->world.floors)
    work.spend(floor.second.map.terrain.bounds().area(), Work::cell_surveyed);
  run->world.work = work;
}

void Session::look_afresh() {
  deal_looks(run->world);
  Senses(run->world, run->knowledge).look_around();
  note_kinds_met();
}

void Session::restore() {
  profile = save.load_profile(*content);
  take_language();
  load_run(slot());
  look_afresh();
}

void Session::store(std::set<FloorId> floors) {
  floors.insert(run->world.floor_id);
  save.store(*content, profile);
  if (!trouble) save.store(slot(), *run, floors);
}

void Session::recap() {
  Journal& journal = run->journal;
  if (journal.offer && !journal.offer->asked.lines.empty()) {
    journal.offer.reset();
    journal.list_lapsed = true;
  }
  tell(tell_recap(voice(), journal));
}

void Session::note_room_told() const {
  if (const KnownRoom* room = view().room())
    run->knowledge.floors.at(run->world.floor_id).rooms.at(room->id).told = true;
}

void Session::note_kinds_met() {
  if (profile.in_tutorial) return;
  for (const std::string& name : run->knowledge.met) profile.bestiary.try_emplace(name);
}

}  // namespace earshot
