#pragma once

#include <map>
#include <tuple>

#include "Render/DrawList.h"
#include "Render/Materials/TextureFilter.h"
#include "Render/OpenGL/Objects.h"

namespace talus::gl {

/// Draws a list's batches. Static vertices and materials are uploaded once; a frame sends the visible indices, the
/// vertices that have moved, and small tables of lights and media heights.
class LevelPass {
public:
    /// `max_layers` is the most layers that one array texture may have.
    LevelPass(TextureFilter filter, int max_layers);

    void upload(const DrawList& list);
    /// Draws the translucent batches, or the others. Returns the number of draw calls.
    int draw(const DrawList& list, bool translucent);

private:
    /// Rows of four floats that the shaders index.
    struct Table {
        Texture texture;
        Handle buffer{glGenBuffers, glDeleteBuffers};
    };

    void upload_vertices(const DrawList& list);
    void upload_walls(std::span<const WallMaterial> walls);
    void upload_landscape(const LandscapeMaterial& landscape);
    void upload_tables(const DrawList& list);
    void upload_rows(const Table& table);
    Program& use_program(const DrawList& list, const DrawBatch& batch);

    TextureFilter filter_;
    int max_layers_;
    VertexArray vertices_;
    Index vertex_capacity_ = 0;
    Handle indices_{glGenBuffers, glDeleteBuffers};
    /// Array textures of up to `max_layers_` wall materials each. Nearly every level needs only one.
    std::vector<Texture> wall_pages_;
    Index wall_count_ = 0;
    std::vector<Texture> landscapes_;
    Table frame_table_{Texture(frame_table_unit, GL_TEXTURE_BUFFER)};
    Table clip_table_{Texture(clips_unit, GL_TEXTURE_BUFFER)};
    std::vector<glm::vec4> rows_;
    /// Shader variants, by surface mode, clipping and atmosphere.
    std::map<std::tuple<SurfaceMode, bool, std::string_view>, Program> programs_;
};

}  // namespace talus::gl
