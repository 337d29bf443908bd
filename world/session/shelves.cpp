#include "world/session/shelves.hpp"

#include "world/session/lifecycle.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

/// Games that would not load. One comes back by itself, once it can.
constexpr std::string_view stranded_shelf = "aside";
/// Games that made way for another, and wait for `resume`.
constexpr std::string_view spare_shelf = "spare";

/// The oldest slot on a shelf that can be played now, of any game or of one. Finished games that it
/// meets are dropped.
std::optional<std::string> playable_on(Session& session, std::string_view shelf,
                                       std::string_view game = {},
                                       std::optional<std::uint64_t> seed = {}) {
  for (const std::string& shelved : session.save.slots_on(shelf)) {
    Run trial;
    if (session.save.shelve_if_damaged(shelved) || try_to_load(session, shelved, trial)) continue;
    if (trial.world.ending) {
      session.save.erase(shelved);
    } else if ((game.empty() || trial.world.game->name == game) &&
               seed.value_or(trial.world.seed) == trial.world.seed) {
      return shelved;
    }
  }
  return std::nullopt;
}

void swap_in(Session& session, const std::string& shelved) {
  set_aside(session);
  session.save.move(shelved, "game");
  session.restore();
  session.recent = {};
  session.milestones.clear();
  // A new game is then of the one that is being played.
  if (!session.profile.chosen_game.empty())
    session.profile.chosen_game = session.run->world.game->name;
  session.save.store(*session.content, session.profile);
}

}  // namespace

std::optional<SaveError> try_to_load(Session& session, std::string_view from, Run& run) {
  try {
    try {
      session.load_into(run, from);
      return std::nullopt;
    } catch (const SaveError& error) {
      if (error.kind != SaveError::Kind::missing_content) throw;
      Strings packs = session.save.packs_of(from);
      std::erase_if(
          packs, [&](const std::string& pack) { return contains(session.library.packs(), pack); });
      return SaveError(error.kind,
                       session.language.say(
                           packs.empty() ? "save.definition" : "save.packs",
                           {{"name", verbatim(error.what())}, {"list", list_of(verbatim(packs))}}));
    }
  } catch (const SaveError& error) {
    return error;
  }
}

void tell_trouble(Session& session) {
  const auto& trouble = session.trouble;
  if (!trouble || trouble->kind != SaveError::Kind::missing_content)
    return session.say("save.broken");
  session.say("save.lacks", {{"what", verbatim(trouble->what())}});
}

void offer_way_on(Session& session) {
  const bool has_other = playable_on(session, stranded_shelf) || playable_on(session, spare_shelf);
  session.tell(list_of({phrase("save.offer"), has_other ? phrase("save.offer_resume") : Message{}},
                       Joint::spaces));
}

std::vector<SaveError> troubles_on_shelves(Session& session) {
  std::vector<SaveError> found;
  for (const std::string& shelved : session.save.slots_on(spare_shelf)) {
    Run trial;
    if (const auto error = try_to_load(session, shelved, trial)) found.push_back(*error);
  }
  return found;
}

void set_aside(Session& session) {
  if (!session.save.shelve_if_damaged("game"))
    session.save.move("game",
                      session.save.next_slot_on(session.trouble ? stranded_shelf : spare_shelf));
  session.trouble.reset();
}

void bring_back(Session& session) {
  const auto shelved =
      session.profile.in_tutorial ? std::nullopt : playable_on(session, stranded_shelf);
  if (!shelved) return;
  swap_in(session, *shelved);
  session.say("save.back");
  if (playable_on(session, spare_shelf))
    session.reply.lines.back() += " " + session.language.say("save.other");
}

void resume(Session& session) {
  if (session.profile.in_tutorial) return session.say("tutorial.no_new_game");
  auto shelved = playable_on(session, stranded_shelf);
  if (!shelved) shelved = playable_on(session, spare_shelf);
  if (!shelved) return session.say("save.no_other");
  swap_in(session, *shelved);
  session.recap();
}

void turn_to_other_game(Session& session, const Handoff& handoff) {
  session.profile.chosen_game = handoff.text;
  session.save.store(*session.content, session.profile);
  const bool is_kept = !session.trouble && !session.run->world.ending;
  if (is_kept) session.say("save.kept", {{"name", session.run->world.game->name}});
  auto shelved = playable_on(session, spare_shelf, handoff.text, handoff.seed);
  if (!shelved) shelved = playable_on(session, stranded_shelf, handoff.text, handoff.seed);
  if (!shelved) {
    if (is_kept) set_aside(session);
    return start_anew(session, handoff);
  }
  swap_in(session, *shelved);
  session.say("save.resumed", {{"name", handoff.text}});
  session.recap();
}

bool has_game_waiting(const Session& session) {
  return !session.save.slots_on(spare_shelf).empty();
}

void grant_wish(Session& session, const Wish& wish, bool is_new) {
  constexpr size_t most_waiting = 30;
  const Library& library = session.library;
  const Library::Entry* game = wish.game.empty() ? &library.start() : library.find(wish.game);
  for (const Library::Entry* other :
       game == nullptr ? library.offered() : std::vector<const Library::Entry*>{}) {
    if (contains(Strings{folded(other->name), folded(other->pack.name)}, folded(wish.game)))
      game = other;
  }
  if (game == nullptr) return session.say("none.game", {{"what", verbatim(printable(wish.game))}});
  const World& world = session.run->world;
  const bool is_lesson = game->name == tutorial_name;
  if (is_lesson && session.trouble) return;
  if (!session.trouble && !world.ending && world.game->name == game->name &&
      wish.seed.value_or(world.seed) == world.seed)
    return;
  if (session.save.slots_on(spare_shelf).size() >= most_waiting)
    return session.say("save.too_many");
  if (session.profile.in_tutorial) {
    session.reply.lines.clear();
    take_handoff(session, {Handoff::Kind::leave_tutorial});
    return grant_wish(session, wish, false);
  }
  session.reply.lines.clear();
  if (is_lesson) return take_handoff(session, {Handoff::Kind::tutorial});
  const Handoff handoff{.seed = wish.seed, .text = game->name};
  if (!is_new) {
    turn_to_other_game(session, handoff);
    // One of the same name may be waiting, and keeps its transcript.
    session.reply.began_game = false;
    return;
  }
  // The game that a new player was given has not been heard of, so it is not kept.
  session.profile.chosen_game = game->name;
  start_anew(session, handoff);
}

}  // namespace earshot
