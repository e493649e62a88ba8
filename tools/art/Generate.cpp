#include "art/Generate.h"

#include <fmt/core.h>

#include <atomic>
#include <future>
#include <thread>

#include "art/image/Quantiser.h"
#include "art/sprites/SpriteCollection.h"

namespace talus::art {
namespace {

/// Rotates a landscape as Shapes files store it: the top of the sky becomes the right edge.
Bitmap rotated_landscape(const Bitmap& upright) {
    Bitmap turned = {upright.height, upright.width, upright.transparent, upright.pixels};
    for (int y = 0; y < upright.height; ++y) {
        for (int x = 0; x < upright.width; ++x)
            turned.pixels[x * turned.width + upright.height - 1 - y] = upright.pixels[y * upright.width + x];
    }
    return turned;
}

}  // namespace

Collection generate_collection(const Recipe& recipe) {
    std::vector<Picture> pictures;
    pictures.reserve(recipe.textures.size());
    for (const TextureRecipe& texture : recipe.textures)
        pictures.push_back(paint(*texture.material, texture.style, texture.seed));
    const Quantised quantised = quantise(pictures);
    Collection collection = {.colour_tables = {quantised.colours}};
    std::vector<Index> first_frames;
    for (const int texture : recipe.frames) {
        if (texture == count_of(first_frames)) {
            // MML refers to bitmaps and maps to frames, so 1x1 bitmaps pad the gaps and keep both numbers equal.
            first_frames.push_back(count_of(collection.frames));
            collection.bitmaps.resize(collection.frames.size(), {1, 1, false, {reserved_colours}});
            const Bitmap& bitmap = quantised.bitmaps[texture];
            const bool is_sky = recipe.textures[texture].material->sky != nullptr;
            collection.bitmaps.push_back(is_sky ? rotated_landscape(bitmap) : bitmap);
        }
        collection.frames.push_back({.bitmap = first_frames[texture]});
    }
    return collection;
}

Collections generate_collections(const std::vector<Recipe>& recipes, const std::vector<sprites::Sheet>& sheets) {
    std::array<const SourceLocation*, collection_count> claims{};
    std::array<std::future<Collection>, collection_count> jobs;
    const auto add_job = [&](const auto& source) {
        if (const SourceLocation* earlier = claims[source.collection]) {
            throw InputError(source.place,
                             fmt::format("collection {} is already filled by {}", source.collection, earlier->file),
                             "Give each file its own collection.");
        }
        claims[source.collection] = &source.place;
        jobs[source.collection] =
            std::async(std::launch::deferred, [&source] { return generate_collection(source); });
    };
    std::ranges::for_each(recipes, add_job);
    std::ranges::for_each(sheets, add_job);

    // One worker per core runs the deferred jobs. Errors are rethrown below, in the order of the collections.
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int n = next++; n < collection_count; n = next++) {
            if (jobs[n].valid()) jobs[n].wait();
        }
    };
    std::vector<std::thread> workers(std::max(std::thread::hardware_concurrency(), 1U));
    for (std::thread& worker : workers) worker = std::thread(work);
    for (std::thread& worker : workers) worker.join();

    Collections collections;
    for (int n = 0; n < collection_count; ++n) {
        if (jobs[n].valid()) collections[n] = jobs[n].get();
    }
    return collections;
}

}  // namespace talus::art
