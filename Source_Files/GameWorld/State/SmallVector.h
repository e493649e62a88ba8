#pragma once

#include <boost/container/small_vector.hpp>

namespace talus {

/// For lists that are made in every tick. It goes to the heap only when it is longer than `Usual`. The header is
/// heavy, so keep it out of those that many files include.
template <typename Item, std::size_t Usual = 16>
using SmallVector = boost::container::small_vector<Item, Usual>;

}  // namespace talus
