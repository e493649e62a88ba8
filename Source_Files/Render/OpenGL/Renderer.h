#pragma once

#include <vector>

#include "Render/OpenGL/Textures.h"
#include "Render/Visibility.h"

namespace talus::gl {

/// Draws one level. Its geometry goes to the graphics card once; a frame sends only the indices of what is in view
/// and a small table of lights and liquids. An OpenGL 3.3 context must be current for its whole life.
class Renderer {
public:
    /// `world` must outlive it.
    Renderer(const World& world, TextureLibrary& library, Filter filter);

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

    struct PolygonParts {
        Index first = 0;
        Index count = 0;
        /// The liquid shows only while its level is inside this.
        HeightRange liquid_range;
    };

    void upload_mesh();
    void fill_batches(const Scene& scene);
    Batch& batch_for(const MeshPart& part, bool clipped);
    void upload_changing(const Scene& scene);
    void upload_wedges(Size size);
    void use_program(const Batch& batch, const Scene& scene, Size size);

    const World& world_;
    Visibility visibility_;
    TextureSlots slots_;
    Mesh mesh_;
    std::vector<PolygonParts> polygons_;
    std::vector<Batch> batches_;
    std::vector<Index> clipped_;
    std::vector<Table::Row> rows_;

    Handle vertex_array_ = new_vertex_array();
    Handle vertices_ = new_buffer();
    Handle indices_ = new_buffer();
    Handle walls_;
    std::vector<Sky> skies_;
    Table changing_;
    Table wedges_;
    /// By material, and then whole or clipped. Each is built when first needed.
    std::array<std::array<Handle, 2>, 4> programs_;
};

}  // namespace talus::gl
