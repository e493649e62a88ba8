#pragma once

#include "Render/DrawList.h"
#include "Render/Level/LevelMesh.h"
#include "Render/Sprites/SpriteMesh.h"

namespace talus {

/// Turns scenes of one level into draw lists: visibility, meshes, sprites and lighting. It reuses its memory, and
/// needs no window.
class DrawListBuilder {
public:
    /// Meshes the level and decodes its textures. `world` and `library` must outlive the builder.
    DrawListBuilder(const World& world, TextureLibrary& library, ViewSettings view_settings);
    DrawListBuilder(const DrawListBuilder&) = delete;
    DrawListBuilder& operator=(const DrawListBuilder&) = delete;

    /// The list is valid until the next call. Like the constructor, throws InputError if a Shapes file is damaged.
    const DrawList& build(const Scene& scene, Size size);

private:
    void add_polygons();
    void add_to_batch(const MeshPart& part, bool is_clipped);
    void add_materials(double ticks);
    void add_lighting(const Scene& scene);

    const World& world_;
    TextureLibrary& library_;
    ViewSettings view_settings_;
    Visibility visibility_;
    LevelMesh mesh_;
    MaterialTable materials_;
    SpriteMesh sprite_mesh_;
    /// Cut-out and translucent parts from near to far, each with whether it is clipped.
    std::vector<std::pair<MeshPart, bool>> see_through_;
    DrawList list_;
};

}  // namespace talus
