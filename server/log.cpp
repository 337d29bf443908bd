#include "server/log.hpp"

#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include <mutex>

#include "server/platform/system.hpp"

namespace earshot {
namespace {

class UnblockingSink : public spdlog::sinks::base_sink<std::mutex> {
 protected:
  void sink_it_(const spdlog::details::log_msg& message) override {
    if (dropped_ > 0) {
      const std::string note = fmt::format("The log had no room for {} lines", dropped_);
      if (write({message.logger_name, spdlog::level::warn, note})) dropped_ = 0;
    }
    if (dropped_ > 0 || !write(message)) ++dropped_;
  }
  void flush_() override {}

 private:
  bool write(const spdlog::details::log_msg& message) {
    spdlog::memory_buf_t line;
    formatter_->format(message, line);
    return write_log_line({line.data(), line.size()});
  }

  int dropped_ = 0;
};

}  // namespace

void start_log() {
  spdlog::set_default_logger(
      std::make_shared<spdlog::logger>("earshot", std::make_shared<UnblockingSink>()));
  spdlog::set_pattern("%Y-%m-%d %T %l: %v");
}

}  // namespace earshot
