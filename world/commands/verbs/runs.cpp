// The reasons to play again: finished games, the daily game and the ladder.

#include "world/commands/request.hpp"
#include "world/commands/verbs/starting.hpp"

namespace earshot {
namespace {

std::vector<Score> best_first(std::vector<Score> scores) {
  std::ranges::stable_sort(scores, {}, [](const Score& score) {
    return std::tuple(!score.won, -score.points, -score.rung, -score.depth, score.turn);
  });
  return scores;
}

Slots slots_of(const Score& score) {
  return {{"game", score.game},
          {"points", score.points},
          {"most", score.most_points},
          {"who", score.calling},
          {"fate", score.fate},
          {"floor", score.depth},
          {"turn", score.turn},
          {"rung", score.rung},
          {"seed", verbatim(std::to_string(score.seed))}};
}

void tell_scores(Request& request) {
  constexpr size_t most_scores = 10;
  const Profile& profile = request.profile;
  if (profile.scores.empty()) return request.say("scores.none");
  request.say("scores.total", {{"games", profile.games}, {"wins", profile.wins}});
  const std::vector<Score> scores = best_first(profile.scores);
  for (const Score& score : std::span(scores).first(std::min(scores.size(), most_scores))) {
    request.say(score.game.empty() ? "scores.line" : "scores.story", slots_of(score));
    if (score.most_points > 0)
      request.out.extend(request.voice.say("scores.points", slots_of(score)));
    if (score.rung > 0) request.out.extend(request.voice.say("ladder.rung", slots_of(score)));
  }
}

/// One line, so that it can be pasted.
void tell_summary(Request& request) {
  request.refuse_zero(request.nouns());
  const auto wanted = request.lone_number();
  const std::vector<Score>& scores = request.profile.scores;
  if (scores.empty()) request.refuse("scores.none");
  const auto by_seed = std::ranges::find(
      scores.rbegin(), scores.rend(), static_cast<std::uint64_t>(wanted.value_or(0)), &Score::seed);
  if (wanted && by_seed == scores.rend()) request.refuse("summary.none", {{"seed", *wanted}});
  const Score& score = wanted ? *by_seed : scores.back();
  const auto add = [&](std::string_view key, Slots slots) {
    request.out.extend(request.voice.say(key, std::move(slots)));
  };
  add(score.game.empty() ? "summary.run" : "scores.story", slots_of(score));
  if (score.most_points > 0) add("scores.points", slots_of(score));
  if (score.level > 1) add("summary.level", {{"level", score.level}});
  if (!score.abilities.empty()) add("summary.abilities", {{"list", list_of(score.abilities)}});
  if (!score.gear.empty()) add("summary.gear", {{"list", list_of(score.gear)}});
  if (score.calling.as<std::string>() != nullptr)
    add(score.rung > 0 ? "summary.try_rung" : "summary.try", slots_of(score));
}

void tell_ladder(Request& request) {
  const Campaign* played = request.view.content().campaign_named(request.view.game().name);
  const Campaign& campaign = played != nullptr ? *played : request.view.content().campaign();
  if (campaign.game->ladder.empty()) request.refuse("ladder.none");
  const int open = highest_rung_open(request.profile, campaign);
  if (open == 0) request.refuse("ladder.shut");
  for (int rung = 1; rung <= open; ++rung) {
    request.say("ladder.rung", {{"rung", rung}});
    request.out.extend(campaign.game->ladder[static_cast<size_t>(rung) - 1].description);
  }
  request.say("ladder.how", {{"rung", open}});
}

}  // namespace

std::vector<Command> run_commands() {
  using Takes = Command::Takes;
  constexpr auto question = Command::Cost::question;
  return {
      {"scores", question, Takes::nothing, tell_scores},
      {"summary", question, Takes::words, tell_summary},
      {"daily", Command::Cost::free, Takes::nothing, ask_for_daily},
      {"ladder", question, Takes::nothing, tell_ladder},
  };
}

}  // namespace earshot
