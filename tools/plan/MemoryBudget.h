// A line can copy a large style, or stand for thousands of rooms or points, so a plan's length does not bound what
// it needs. Whatever multiplies so is counted here.
#pragma once

#include <fmt/core.h>

#include "Core/Limits.h"
#include "plan/Plan.h"

namespace talus::plan {

/// In parts of about 32 bytes, the room of one point with its height.
inline std::int64_t parts_of(const RoomStyle& style) {
    constexpr std::int64_t per_style = 40;
    constexpr std::int64_t per_key = 6;
    std::int64_t parts = per_style;
    for (const SurfacePlan* cap : {&style.floor, &style.ceiling, &style.media_surface}) {
        parts += count_of(cap->shape.vertices) + count_of(cap->shape.arches) + count_of(cap->shape.waves);
        if (!cap->motion) continue;
        for (const KeyPlan& key : cap->motion->keys)
            parts += per_key + (key.shape ? count_of(key.shape->vertices) : 0);
    }
    return parts;
}

inline void spend(Plan& plan, int line, std::int64_t parts) {
    constexpr std::int64_t most_parts = 4'000'000;
    plan.parts_spent += parts;
    if (plan.parts_spent <= most_parts) return;
    throw LimitError(
        {plan.place.file, line},
        fmt::format("by here, the plan's rooms, points and keys come to more than {} parts", most_parts),
        "Use larger cells and fewer keys, or divide it into two levels.");
}

}  // namespace talus::plan
