#include "Shell/Sprites.h"

#include <utility>

#include "Files/Disk.h"
#include "Render/Sprites/Marathon1StandIns.h"
#include "Shell/Bundle.h"

namespace talus {

ShapesFile open_shapes(const std::string& path) {
    return {path, read_forks(path)};
}

std::vector<CollectionPatch> read_shapes_patches(const Scenario& scenario, int level) {
    std::vector<CollectionPatch> patches;
    std::int64_t pixels_left = most_pixels_in_use;
    for (const Patch& patch : scenario.shapes_patches(level)) {
        for (CollectionPatch& section : read_shapes_patch(patch.name, patch.bytes, pixels_left))
            patches.push_back(std::move(section));
    }
    return patches;
}

ShapeLibrary open_sprites(const Scenario* scenario, const LevelData& data) {
    const std::optional<std::string> path = scenario != nullptr ? scenario->shapes_path() : std::nullopt;
    ShapeLibrary library(
        path ? std::optional(open_shapes(*path)) : std::nullopt,
        [] { return open_shapes(joined_path(bundled_folder(), "Shapes.shpA")); },
        scenario != nullptr ? read_shapes_patches(*scenario, data.number) : std::vector<CollectionPatch>());
    if (data.level.is_marathon_1) add_marathon_1_stand_ins(data.physics, data.settings.play, library);
    return library;
}

}  // namespace talus
