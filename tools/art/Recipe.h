// The text files that say what goes in a collection. docs/art.md describes them.
#pragma once

#include <optional>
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
    /// Where the collection is named.
    SourceLocation place;
    int collection = 0;
    std::vector<TextureRecipe> textures;
    /// The texture that each frame shows.
    std::vector<int> frames;
};

/// `RRGGBB`
std::optional<Rgb> parse_colour(std::string_view text);

/// Throws InputError, naming `path` and a line.
Recipe parse_recipe(const std::string& path, std::string_view text);
Recipe read_recipe(const std::string& path);

}  // namespace talus::art
