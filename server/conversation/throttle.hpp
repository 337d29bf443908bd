#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <string>

namespace earshot {

/// Slows the guessing of passwords. It delays and never refuses, so no one can lock an owner out.
class Throttle {
 public:
  using Clock = std::chrono::steady_clock;

  /// How long a guess must wait before it is checked. Guesses from one address queue up.
  Clock::duration admit(const std::string& name, const std::string& address, Clock::time_point now);
  void note_wrong(const std::string& name, const std::string& address, Clock::time_point now);

 private:
  struct Record {
    int wrong = 0;
    Clock::time_point last_wrong;
    Clock::time_point next_turn;
  };
  std::map<std::string, Record> names_;
  std::map<std::string, Record> addresses_;
};

/// Limits how many new names one address can make in an hour, since each takes room on the disk.
class NameQuota {
 public:
  explicit NameQuota(int most_in_an_hour) : most_(most_in_an_hour) {}

  bool has_room(const std::string& address, Throttle::Clock::time_point now);
  void note_name(const std::string& address, Throttle::Clock::time_point now);

 private:
  int most_;
  /// Oldest first.
  std::deque<std::pair<Throttle::Clock::time_point, std::string>> made_;
};

}  // namespace earshot
