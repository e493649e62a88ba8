// Limits the memory that a plan may use. Its length is no bound, since one line can copy a large style or make
// thousands of rooms.
#pragma once

#include <fmt/core.h>

#include "Core/Limits.h"
#include "plan/Plan.h"

namespace talus::plan {

/// A style's size in parts. A part is about 32 bytes: one point with its height.
inline std::int64_t cost_of(const RoomStyle& style) {
    constexpr std::int64_t per_style = 40;
    constexpr std::int64_t per_key = 6;
    std::int64_t parts = per_style;
    for (const SurfacePlan* surface : {&style.floor, &style.ceiling, &style.media_surface}) {
        parts +=
            count_of(surface->shape.vertices) + count_of(surface->shape.arches) + count_of(surface->shape.waves);
        if (!surface->motion) continue;
        for (const KeyPlan& key : surface->motion->keys)
            parts += per_key + (key.shape ? count_of(key.shape->vertices) : 0);
    }
    return parts;
}

inline void add_cost(Plan& plan, int line, std::int64_t parts) {
    constexpr std::int64_t max_parts = 4'000'000;
    plan.parts_spent += parts;
    if (plan.parts_spent <= max_parts) return;
    throw LimitError(
        {plan.place.file, line},
        fmt::format("by here, the plan's rooms, points and keys come to more than {} parts", max_parts),
        "Use larger cells and fewer keys, or divide it into two levels.");
}

}  // namespace talus::plan
