#include "Client/ScenarioPictures.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "Client/ImageCodecs.h"
#include "Files/Pictures/Pict.h"
#include "Files/Shapes/ShapesReader.h"
#include "GameWorld/World/World.h"
#include "Scenario/Scenario.h"

namespace talus {
namespace {

constexpr int first_chapter = 1500;
constexpr int marathon_1_first_chapter = 10000;
/// The logo's frame in collection 0.
constexpr int marathon_1_logo_frame = 44;
/// Shapes files without interface art keep tiny placeholder frames.
constexpr int min_logo_height = 24;
// Added to a picture's ID once for its 16-bit version, and twice for its 32-bit one.
constexpr int depth_step_in_maps = 10000;
constexpr int depth_step_in_images = 1000;

Raster decode_jpeg(ByteView bytes) {
    const std::optional<Image> image = decode_image(bytes, ImageFormat::jpeg);
    if (!image) throw FormatError("its JPEG data is damaged");
    Raster raster(image->width, image->height);
    std::ranges::transform(image->pixels, raster.pixels.begin(), [](Pixel pixel) {
        return Colour{pixel.red, pixel.green, pixel.blue};
    });
    return raster;
}

Pixel opaque(Colour colour) {
    return {colour.red, colour.green, colour.blue, 255};
}

Image image_of(const Raster& raster) {
    Image image({raster.width, raster.height});
    std::ranges::transform(raster.pixels, image.pixels.begin(), opaque);
    return image;
}

void warn(const std::string& path, std::string_view problem) {
    Warnings warnings;
    warnings.add({path}, problem);
    warnings.print();
}

/// `resource` returns the resource of a given type that has the picture's ID.
std::optional<Image> decode(const std::string& path, int id,
                            const std::function<std::optional<Bytes>(std::string_view)>& resource) {
    try {
        if (const std::optional<Bytes> pict = resource("PICT")) return image_of(decode_pict(*pict, decode_jpeg));
        if (const std::optional<Bytes> pict = resource("pict"))
            return image_of(decode_wad_picture(*pict, resource("clut").value_or(Bytes{})));
    } catch (const FormatError& error) {
        warn(path, fmt::format("picture {} is left out: {}", id, error.what()));
    } catch (const InputError&) {
        warn(path, fmt::format("picture {} cannot be read, so it is left out", id));
    }
    return std::nullopt;
}

}  // namespace

std::optional<Image> ScenarioPictures::chapter_screen(int level) {
    return find((scenario_->map().is_marathon_1() ? marathon_1_first_chapter : first_chapter) + level);
}

std::vector<Image> ScenarioPictures::end_screens() {
    const EndScreens ending = scenario_->end_screens();
    std::vector<Image> screens;
    for (int i = 0; i < ending.count; ++i) {
        if (std::optional<Image> screen = chapter_screen(ending.first + i)) screens.push_back(std::move(*screen));
    }
    return screens;
}

std::shared_ptr<const Image> ScenarioPictures::terminal_picture(const Level& level, const TerminalState& reading) {
    const Terminal& terminal = level.terminals[reading.terminal];
    const TerminalPage& page = terminal.pages[reading.page];
    if (page.kind != PageKind::picture && page.kind != PageKind::log_on && page.kind != PageKind::log_off)
        return {};
    const std::optional<int> id = terminal.is_marathon_1 ? std::nullopt : std::optional(page.parameter);
    const auto [entry, is_new] = terminal_pictures_.try_emplace(id);
    if (!is_new) return entry->second;
    if (std::optional<Image> image = id ? find(*id) : marathon_1_logo())
        entry->second = std::make_shared<const Image>(std::move(*image));
    return entry->second;
}

std::optional<Image> ScenarioPictures::find(int id) {
    std::optional<Image> image;
    for (int deep = id + 2 * depth_step_in_maps; deep >= id && !image; deep -= depth_step_in_maps)
        image =
            decode(scenario_->map().path(), deep, [&](auto type) { return scenario_->map_resource(type, deep); });
    for (int steps = 2; steps >= 0 && !image; --steps)
        image = find_in_file(scenario_->images_path(), id + steps * depth_step_in_images);
    if (!image) image = find_in_file(scenario_->marathon_1_resources_path(), id);
    return image ? image : find_in_file(scenario_->shapes_path(), id);
}

std::optional<Image> ScenarioPictures::find_in_file(const std::optional<std::string>& path, int id) {
    if (!path) return std::nullopt;
    const File& file = open(*path);
    return decode(*path, id, [&](std::string_view type) {
        std::optional<ByteView> found = find_resource(file.forks.resources, type, id);
        for (const WadEntry& entry : file.wad.entries) {
            if (!found && entry.index == id) found = entry.find(type);
        }
        return found ? std::optional(found->copy()) : std::nullopt;
    });
}

const ScenarioPictures::File& ScenarioPictures::open(const std::string& path) {
    const auto [entry, is_new] = opened_.try_emplace(path);
    File& file = entry->second;
    if (!is_new) return file;
    try {
        file.forks = read_forks_or_resources(path);
        file.wad = parse_wad(file.forks.data);
    } catch (const InputError&) {
        warn(path, "this cannot be read, so its pictures are left out");
    } catch (const FormatError&) {
        file.forks.data = Bytes();  // The file is not a wad, so only its resources are used.
    }
    return file;
}

std::optional<Image> ScenarioPictures::marathon_1_logo() {
    const std::string path = scenario_->shapes_path().value_or("");
    std::optional<Collection> collection;
    try {
        if (!path.empty()) collection = ShapesFile(path, read_forks(path)).collection(0);
    } catch (const InputError&) {
        warn(path, "its collection 0 cannot be read, so terminals have no logo");
    }
    if (!collection || collection->colour_tables.empty() || !is_index_of(marathon_1_logo_frame, collection->frames))
        return std::nullopt;
    const Index index = collection->frames[marathon_1_logo_frame].bitmap;
    if (!is_index_of(index, collection->bitmaps) || collection->bitmaps[index].height < min_logo_height)
        return std::nullopt;
    const Bitmap& bitmap = collection->bitmaps[index];
    Image image({bitmap.width, bitmap.height});
    std::ranges::transform(bitmap.pixels, image.pixels.begin(), [&](std::uint8_t value) {
        return bitmap.transparent && value == 0 ? Pixel{} : opaque(collection->colour_tables.front()[value]);
    });
    return image;
}

}  // namespace talus
