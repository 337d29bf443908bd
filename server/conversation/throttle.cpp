#include "server/conversation/throttle.hpp"

#include <algorithm>

namespace earshot {
namespace {

constexpr auto memory_of_wrongs = std::chrono::minutes(10);
constexpr Throttle::Clock::duration longest_queue = std::chrono::seconds(10);

/// A quarter of a second, doubling to four.
Throttle::Clock::duration penalty(int wrong) {
  return std::chrono::milliseconds(wrong == 0 ? 0 : 125 << std::min(wrong, 5));
}

}  // namespace

Throttle::Clock::duration Throttle::admit(const std::string& name, const std::string& address,
                                          Clock::time_point now) {
  for (auto* records : {&names_, &addresses_}) {
    std::erase_if(*records, [&](const auto& entry) {
      return now - entry.second.last_wrong > memory_of_wrongs;
    });
  }
  Clock::duration wait{};
  if (const auto known = names_.find(name); known != names_.end())
    wait = penalty(known->second.wrong);
  if (const auto known = addresses_.find(address); known != addresses_.end()) {
    Record& record = known->second;
    record.next_turn =
        std::min(std::max(record.next_turn, now) + penalty(record.wrong), now + longest_queue);
    wait = std::max(wait, record.next_turn - now);
  }
  return wait;
}

void Throttle::note_wrong(const std::string& name, const std::string& address,
                          Clock::time_point now) {
  for (Record* record : {&names_[name], &addresses_[address]}) {
    ++record->wrong;
    record->last_wrong = now;
  }
}

bool NameQuota::has_room(const std::string& address, Throttle::Clock::time_point now) {
  while (!made_.empty() && now - made_.front().first >= std::chrono::hours(1)) made_.pop_front();
  return std::ranges::count(made_, address, &decltype(made_)::value_type::second) < most_;
}

void NameQuota::note_name(const std::string& address, Throttle::Clock::time_point now) {
  made_.emplace_back(now, address);
}

}  // namespace earshot
