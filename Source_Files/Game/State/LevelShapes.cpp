#include "Game/State/LevelShapes.h"

#include <utility>

#include "Game/State/BundledScenario.h"
#include "Platform/Disk.h"
#include "Scenario/Marathon1FallbackSprites.h"

namespace talus {

ShapesFile open_shapes(const std::string& path) {
    return {path, read_forks(path)};
}

std::vector<CollectionPatch> read_shapes_patches(const Scenario& scenario, int level) {
    std::vector<CollectionPatch> patches;
    std::int64_t pixels_left = max_decoded_pixels;
    for (const PatchFile& patch : scenario.shapes_patches(level)) {
        for (CollectionPatch& section : read_shapes_patch(patch.name, patch.bytes, pixels_left))
            patches.push_back(std::move(section));
    }
    return patches;
}

ShapeLibrary open_shape_library(const Scenario* scenario, const LevelData& data) {
    const std::optional<std::string> path = scenario != nullptr ? scenario->shapes_path() : std::nullopt;
    ShapeLibrary library(
        path ? std::optional(open_shapes(*path)) : std::nullopt,
        [] { return open_shapes(joined_path(bundled_folder(), "Shapes.shpA")); },
        scenario != nullptr ? read_shapes_patches(*scenario, data.number) : std::vector<CollectionPatch>());
    if (data.level.is_marathon_1) add_marathon_1_fallback_sprites(data.physics, data.settings.play, library);
    return library;
}

}  // namespace talus
