// Rays are cast and shaded in batches, by short loops without branches that the compiler vectorises.
#pragma once

#include <array>

#include "art/sprites/Transform.h"

namespace talus::art::sprites {

constexpr int batch_size = 8;
using Batch = std::array<double, batch_size>;

struct Vec3Batch {
    Batch x, y, z;

    Vec3 operator[](int n) const { return {x[n], y[n], z[n]}; }
};

/// Collects `function(n)`, a number or a vector, for each n of a batch.
template <typename Function>
[[gnu::flatten]] auto batch(const Function& function) {
    constexpr bool is_vector = std::is_same_v<decltype(function(0)), Vec3>;
    std::conditional_t<is_vector, Vec3Batch, Batch> results;
#pragma GCC unroll 1
    for (int n = 0; n < batch_size; ++n) {
        const auto result = function(n);
        if constexpr (is_vector) {
            results.x[n] = result.x;
            results.y[n] = result.y;
            results.z[n] = result.z;
        } else {
            results[n] = result;
        }
    }
    return results;
}

}  // namespace talus::art::sprites
