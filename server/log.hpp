#pragma once

namespace earshot {

/// Sends the log to standard error. A line that could not be written at once is dropped and
/// counted, so that a pipe that nobody reads stops no game.
void start_log();

}  // namespace earshot
