#pragma once

#include <vector>

#include "Core/Units.h"

namespace talus {

/// For each node, those that it leads to.
using Graph = std::vector<std::vector<Index>>;

/// Marks the nodes that can be got to from some, and those themselves.
std::vector<bool> spread(const Graph& graph, std::vector<Index> from);

/// The sets of nodes that all lead to each other, each in order. `backward` is `onward` with its ways reversed.
Graph circuits_of(const Graph& onward, const Graph& backward);

}  // namespace talus
