#pragma once

#include <boost/container/small_vector.hpp>

namespace talus {

/// A vector that allocates only beyond `Usual` elements. Slow to compile: keep it out of common headers.
template <typename Item, std::size_t Usual = 16>
using SmallVector = boost::container::small_vector<Item, Usual>;

}  // namespace talus
