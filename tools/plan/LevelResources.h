// The textures, lights and liquids that a plan names, and the settings that refer to them.
#pragma once

#include <array>

#include "plan/Plan.h"
#include "plan/SymbolTable.h"

namespace talus::plan {

/// A light that can be switched off, and otherwise does not change.
Light constant_light(Fixed intensity);
/// `C:F` or `C:F:T`
std::optional<ShapeId> parse_texture(std::string_view text);

class LevelResources {
public:
    /// Adds the lights and liquids to `level` as they are defined.
    explicit LevelResources(Level& level) : level_(level) {}

    void set_sky(ShapeId texture) { sky_ = texture; }
    void define_texture(Statement& statement);
    void define_light(Statement& statement);
    void read_stage(Statement& statement);
    void define_liquid(Statement& statement);

    Index liquid_named(const Statement& statement, const std::string& name) const {
        return liquids_.find(statement, name);
    }
    Index light_named(const Statement& statement, const std::string& name) const {
        return lights_.find(statement, name);
    }
    /// A steady light, shared by everything of that intensity.
    Index steady_light(const Statement& statement, double intensity);

    /// A light's name, or an intensity.
    Index to_light(const Statement& statement, const std::string& text);

    /// Each changes only what the statement has a setting for.
    void read_cap(Statement& statement, SurfacePlan& cap);
    void read_wall(Statement& statement, WallStyle& wall);

private:
    /// The settings for the texture, the light, the mode and the offset of one piece.
    using PaintNames = std::array<std::string_view, 4>;

    void read_paint(Statement& statement, const PaintNames& names, SurfaceTexture& texturing);
    ShapeId to_shape(const Statement& statement, const std::string& text) const;
    void set_texture(const Statement& statement, const std::string& text, SurfaceTexture& texturing) const;
    Index add_light(const Statement& statement, const Light& light);

    Level& level_;
    ShapeId sky_;
    SymbolTable<ShapeId> textures_{"texture"};
    SymbolTable<Index> lights_{"light"};
    SymbolTable<Index> liquids_{"liquid"};
    std::map<Fixed, Index> steady_lights_;
};

}  // namespace talus::plan
