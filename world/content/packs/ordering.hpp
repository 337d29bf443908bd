#pragma once

// What the manifests alone decide: which copy of a pack is used, and in what order.

#include "world/content/packs/pack.hpp"

namespace earshot {

/// Passes over all but one copy of each pack.
void choose_among_copies(std::vector<Pack>& packs);
/// Each comes after those that it needs, and otherwise stays where it is.
void order_by_needs(std::vector<Pack>& packs);
/// Gives a fault to each that needs a pack that is missing, broken, or in need of it in turn.
void refuse_unmet_needs(std::vector<Pack>& packs);
/// The one of that name that is in use.
std::optional<size_t> find_pack(const std::vector<Pack>& packs, std::string_view name);

}  // namespace earshot
