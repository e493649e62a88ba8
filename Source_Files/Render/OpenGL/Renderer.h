#pragma once

#include <utility>
#include <vector>

#include "Render/Level/LevelMesh.h"
#include "Render/Level/Visibility.h"
#include "Render/OpenGL/FlashPass.h"
#include "Render/OpenGL/Program.h"
#include "Render/OpenGL/SpritePass.h"
#include "Render/OpenGL/Textures.h"

namespace talus::gl {

/// Draws one level. Its geometry goes to the graphics card once; a frame sends the indices of what is in view, a
/// small table of lights and liquids, and the polygons in view that have moved. An OpenGL 3.3 context must be
/// current for its whole life.
class Renderer {
public:
    /// `world` and `library` must outlive it.
    Renderer(const World& world, TextureLibrary& library, TextureFilter filter,
             ViewSettings view_settings = read_view_settings());

    /// Fills the current framebuffer, and returns how many draw calls that took.
    int draw(const Scene& scene, Size size);

private:
    /// The triangles in view that one draw call takes.
    struct Batch {
        Material material;
        Index sky;
        bool clipped;
        std::vector<std::uint32_t> indices;
    };

    void upload_vertices();
    void upload_new_textures();
    void fill_batches(const Scene& scene);
    void add_to_batch(const MeshPart& part, bool clipped);
    Batch& batch_for(const MeshPart& part, bool clipped);
    void upload_changing(const Scene& scene);
    void upload_wedges(const Camera& camera, Size size);
    /// Those that are translucent, or the others. Returns how many draw calls that took.
    int draw_batches(bool translucent, const Scene& scene, Size size);
    Table::Row liquid_tint(const Scene& scene) const;
    void use_program(const Batch& batch, const Scene& scene, Size size);

    const World& world_;
    TextureLibrary& library_;
    TextureFilter filter_;
    ViewSettings view_settings_;
    Visibility visibility_;
    LevelMesh mesh_;
    SpriteMesh sprite_mesh_;
    std::vector<Batch> batches_;
    std::vector<Index> clipped_;
    /// Near to far, each with whether it is clipped.
    std::vector<std::pair<MeshPart, bool>> see_through_;
    std::vector<Table::Row> rows_;

    Handle vertex_array_ = new_vertex_array();
    Handle vertices_ = new_buffer();
    Index vertex_capacity_ = 0;
    Handle indices_ = new_buffer();
    Handle walls_;
    Index wall_count_ = 0;
    std::vector<Sky> skies_;
    Table changing_;
    Table wedges_;
    SpritePass sprites_;
    FlashPass flash_;
    /// By material, by air, and by whether it clips. Each is built when first needed.
    std::array<std::array<std::array<Handle, 2>, air_count>, material_count> programs_;
};

}  // namespace talus::gl
