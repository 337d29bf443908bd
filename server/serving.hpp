#pragma once

#include "server/arguments.hpp"
#include "server/conversation/services.hpp"

namespace earshot {

std::filesystem::path data_folder(const Arguments& arguments);
ServiceOptions service_options(const Arguments& arguments);

using Announce = std::function<void(const Addresses&)>;
void print_addresses(const Addresses& open);
/// Until it is told to stop. False if the saves were lost meanwhile. Throws std::runtime_error.
bool run_server(const Arguments& arguments, const Announce& announce);

}  // namespace earshot
