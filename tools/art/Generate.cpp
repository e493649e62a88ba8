#include "art/Generate.h"

#include <fmt/core.h>

#include <functional>
#include <future>

#include "art/image/Quantiser.h"
#include "art/sprites/SpriteCollection.h"

namespace talus::art {
namespace {

/// As Shapes files store landscapes: the top of the sky becomes the right-hand edge.
Bitmap on_its_side(const Bitmap& upright) {
    Bitmap turned = {upright.height, upright.width, upright.transparent, upright.pixels};
    for (int y = 0; y < upright.height; ++y) {
        for (int x = 0; x < upright.width; ++x) {
            turned.pixels[x * turned.width + upright.height - 1 - y] = upright.pixels[y * upright.width + x];
        }
    }
    return turned;
}

}  // namespace

Collection generate_collection(const Recipe& recipe) {
    std::vector<Picture> pictures;
    pictures.reserve(recipe.textures.size());
    for (const TextureRecipe& texture : recipe.textures) {
        pictures.push_back(paint(*texture.material, texture.style, texture.seed));
    }
    const Quantised quantised = quantise(pictures);
    Collection collection = {.colour_tables = {quantised.colours}};
    std::vector<Index> first_frames;
    for (const int texture : recipe.frames) {
        if (texture == count_of(first_frames)) {
            // MML names bitmaps and maps name frames, so dots fill the gaps and keep the two numbers the same.
            first_frames.push_back(count_of(collection.frames));
            collection.bitmaps.resize(collection.frames.size(), {1, 1, false, {reserved_colours}});
            const Bitmap& bitmap = quantised.bitmaps[texture];
            const bool is_sky = recipe.textures[texture].material->sky != nullptr;
            collection.bitmaps.push_back(is_sky ? on_its_side(bitmap) : bitmap);
        }
        collection.frames.push_back({.bitmap = first_frames[texture]});
    }
    return collection;
}

Collections generate_collections(const std::vector<Recipe>& recipes, const std::vector<sprites::Sheet>& sheets) {
    std::array<const SourceLocation*, collection_count> claims{};
    const auto claim = [&claims](int collection, const SourceLocation& place) {
        if (const SourceLocation* earlier = claims[collection]) {
            throw InputError(place, fmt::format("collection {} is already filled by {}", collection, earlier->file),
                             "Give each file its own collection.");
        }
        claims[collection] = &place;
    };
    for (const Recipe& recipe : recipes) claim(recipe.collection, recipe.place);
    for (const sprites::Sheet& sheet : sheets) claim(sheet.collection, sheet.place);

    std::array<std::future<Collection>, collection_count> jobs;
    for (const Recipe& recipe : recipes) {
        jobs[recipe.collection] = std::async(std::launch::async, generate_collection, std::cref(recipe));
    }
    for (const sprites::Sheet& sheet : sheets) {
        jobs[sheet.collection] = std::async(std::launch::async, sprites::generate_collection, std::cref(sheet));
    }
    Collections collections;
    for (int n = 0; n < collection_count; ++n) {
        if (jobs[n].valid()) collections[n] = jobs[n].get();
    }
    return collections;
}

}  // namespace talus::art
