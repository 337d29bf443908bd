// Games that cannot be played for now, and the ones that were begun in their place. No game is
// thrown away for want of a pack.

#include "world/session/game.hpp"

namespace earshot {
namespace {

/// Games that would not load. One comes back by itself, once it can.
constexpr std::string_view stranded_shelf = "aside";
/// Games that made way for another, and wait for `resume`.
constexpr std::string_view spare_shelf = "spare";

}  // namespace

std::optional<SaveError> Game::try_to_load(std::string_view from, Run& run) {
  try {
    try {
      save_.load(*content_, from, run);
      return std::nullopt;
    } catch (const SaveError& error) {
      if (error.kind != SaveError::Kind::missing_content) throw;
      const Strings packs = save_.missing_packs(*content_, from);
      return SaveError(error.kind, say(packs.empty() ? "save.definition" : "save.packs",
                                       {{"name", error.what()},
                                        {"list", list_of({packs.begin(), packs.end()})}}));
    }
  } catch (const SaveError& error) {
    return error;
  }
}

std::string Game::tell_trouble() const {
  return trouble_ && trouble_->kind == SaveError::Kind::missing_content
             ? say("save.lacks", {{"what", trouble_->what()}})
             : say("save.broken");
}

std::string Game::offer_way_on() {
  const bool has_other = playable_on(stranded_shelf) || playable_on(spare_shelf);
  return say("save.offer") + (has_other ? " " + say("save.offer_resume") : "");
}

std::optional<std::string> Game::playable_on(std::string_view shelf, std::string_view game) {
  for (const std::string& shelved : save_.slots_on(shelf)) {
    Run trial;
    if (save_.shelve_if_damaged(shelved) || try_to_load(shelved, trial)) continue;
    if (trial.world.ending) {
      save_.erase(shelved);
    } else if (game.empty() || trial.world.game->name == game) {
      return shelved;
    }
  }
  return std::nullopt;
}

std::vector<SaveError> Game::troubles() {
  std::vector<SaveError> found;
  if (!lost_parts_.empty())
    found.emplace_back(SaveError::Kind::damaged, "its settings are damaged");
  if (trouble_) found.push_back(*trouble_);
  for (const std::string& shelved : save_.slots_on(spare_shelf)) {
    Run trial;
    if (const auto error = try_to_load(shelved, trial)) found.push_back(*error);
  }
  return found;
}

std::vector<SaveError> troubles_in(const std::shared_ptr<const Content>& content, SaveParts parts) {
  try {
    return Game(content, {[] { return 1; }}, std::move(parts)).troubles();
  } catch (const SaveError& error) {
    return {error};
  }
}

void Game::set_aside() {
  if (!save_.shelve_if_damaged("game"))
    save_.move("game", save_.next_slot_on(trouble_ ? stranded_shelf : spare_shelf));
  trouble_.reset();
}

void Game::swap_in(const std::string& shelved) {
  set_aside();
  save_.move(shelved, "game");
  restore();
  opening_offer_.reset();
  recent_ = {};
  // A new game is then of the one that is being played.
  if (!profile_.chosen_game.empty()) profile_.chosen_game = run_->world.game->name;
  save_.store(*content_, profile_);
}

void Game::bring_back(Reply& reply) {
  const auto shelved = profile_.in_tutorial ? std::nullopt : playable_on(stranded_shelf);
  if (!shelved) return;
  swap_in(*shelved);
  reply.lines.push_back(say("save.back"));
  if (playable_on(spare_shelf)) reply.lines.back() += " " + say("save.other");
}

void Game::resume(Reply& reply) {
  if (profile_.in_tutorial) return reply.lines.push_back(say("tutorial.no_new_game"));
  auto shelved = playable_on(stranded_shelf);
  if (!shelved) shelved = playable_on(spare_shelf);
  if (!shelved) return reply.lines.push_back(say("save.no_other"));
  swap_in(*shelved);
  const View seen = view();
  reply.add(tell_recap(Voice(seen, profile_.settings), run_->journal));
}

void Game::turn_to_other_game(const Handoff& handoff, Reply& reply) {
  profile_.chosen_game = handoff.text;
  save_.store(*content_, profile_);
  const bool is_kept = !trouble_ && !run_->world.ending;
  if (is_kept) reply.lines.push_back(say("save.kept", {{"name", run_->world.game->name}}));
  auto shelved = playable_on(spare_shelf, handoff.text);
  if (!shelved) shelved = playable_on(stranded_shelf, handoff.text);
  if (!shelved) {
    if (is_kept) set_aside();
    return start_anew(handoff, reply);
  }
  swap_in(*shelved);
  const View seen = view();
  reply.lines.push_back(say("save.resumed", {{"name", handoff.text}}));
  reply.add(tell_recap(Voice(seen, profile_.settings), run_->journal));
}

}  // namespace earshot
