// Art recipes, which list the textures of one collection. docs/art.md describes the format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "Core/Error.h"
#include "art/textures/Materials.h"

namespace talus::art {

struct TextureRecipe {
    const Material* material = nullptr;
    Style style;
    std::uint64_t seed = 0;
};

struct Recipe {
    /// The `collection` statement.
    SourceLocation place;
    int collection = 0;
    std::vector<TextureRecipe> textures;
    /// For each frame, an index into `textures`.
    std::vector<int> frames;
};

/// Throws InputError, naming `path` and a line.
Recipe parse_recipe(const std::string& path, std::string_view text);
Recipe read_recipe(const std::string& path);

}  // namespace talus::art
