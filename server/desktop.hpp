#pragma once

namespace earshot {

/// For one who has pressed Enter on the program: serves on loopback, or finds the server that does,
/// and opens its page. False if it could not.
bool run_from_desktop();

}  // namespace earshot
