// The textures, lights and liquids that a plan names, and the settings that refer to them.
#pragma once

#include <array>

#include "plan/Plan.h"
#include "plan/SymbolTable.h"

namespace talus::plan {

/// Parses `COLLECTION:FRAME` or `COLLECTION:FRAME:TABLE`.
std::optional<ShapeId> parse_texture(std::string_view text);

class LevelResources {
public:
    explicit LevelResources(Level& level) : level_(level) {}

    void set_sky(ShapeId texture) { sky_ = texture; }
    void define_texture(Statement& line);
    void define_light(Statement& line);
    void read_stage(Statement& line);
    void define_media(Statement& line);

    Index media_named(const Statement& line, const std::string& name) const { return medias_.find(line, name); }
    Index light_named(const Statement& line, const std::string& name) const { return lights_.find(line, name); }
    /// The index of a constant light, shared by everything with that intensity.
    Index shared_light(const Statement& line, double intensity);

    /// Parses a light's name or an intensity.
    Index to_light(const Statement& line, const std::string& text);

    /// These change only what the statement has a setting for.
    void read_surface(Statement& line, SurfacePlan& surface);
    void read_wall(Statement& line, WallStyle& wall);

private:
    /// The names of the texture, light, mode and offset settings of one piece of wall.
    using PaintNames = std::array<std::string_view, 4>;

    void read_paint(Statement& line, const PaintNames& names, SurfaceTexture& texturing);
    ShapeId to_shape(const Statement& line, const std::string& text) const;
    void set_texture(const Statement& line, const std::string& text, SurfaceTexture& texturing) const;
    Index add_light(const Statement& line, const Light& light);

    Level& level_;
    ShapeId sky_;
    SymbolTable<ShapeId> textures_{"texture"};
    SymbolTable<Index> lights_{"light"};
    SymbolTable<Index> medias_{"liquid"};
    std::map<Fixed, Index> shared_lights_;
};

}  // namespace talus::plan
