#include "server/conversation/services.hpp"

#include <spdlog/spdlog.h>

#include <random>

#include "server/conversation/conversation.hpp"
#include "server/tools/library.hpp"

namespace earshot {

std::shared_ptr<const Content> load_or_refuse(const ContentPaths& paths) {
  const Loaded loaded = load_with_base(paths);
  Strings errors;
  for (const Fault& fault : loaded.faults) {
    if (!fault.warning) errors.push_back(fault.text());
    if (fault.warning && loaded.content) spdlog::warn("{}", fault.text());
  }
  if (!loaded.content) throw std::runtime_error(join(errors, "\n"));
  return loaded.content;
}

Services::Services(ServiceOptions service_options)
    : options(std::move(service_options)),
      content(load_or_refuse(options.paths)),
      sounds(content),
      store(options.data),
      presence(options.data),
      name_quota(options.new_names_in_an_hour) {
  store.prove_writable();
}

void Services::serve_with(Defer server_defer) {
  defer = std::move(server_defer);
  store.never_wait();
}

void Services::make_rounds() {
  const auto now = std::chrono::steady_clock::now();
  for (Conversation* conversation : conversations) conversation->mind_the_time(now);
  try {
    if (store.changed_elsewhere()) {
      for (Conversation* conversation : conversations) conversation->mind_the_operator();
    }
    // Not every change is reported: a folder above may move, or the disk may be another machine's.
    store.verify();
  } catch (const DatabaseError& error) {
    // A commit checks the ticket too, so whoever is missed here can play no turn.
    spdlog::debug("The saves were not read: {}", error.what());
  }
}

void Services::close() {
  const bool kept = saves_are_kept();
  for (Conversation* conversation : conversations) conversation->tell_of_stopping(kept);
}

bool Services::saves_are_kept() {
  try {
    store.verify();
    return true;
  } catch (const DatabaseError&) {
    spdlog::error("The saves in {} were deleted or moved while in use", options.data.string());
    return false;
  }
}

GameOptions Services::game_options() const {
  // Short enough to hear and type back.
  constexpr unsigned seeds = 999'999;
  return {[fixed = options.seed] { return fixed ? *fixed : 1 + (std::random_device()() % seeds); },
          options.wizard};
}

}  // namespace earshot
