#include "art/sprites/SheetReader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "Core/Text.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "art/Recipe.h"
#include "art/sprites/ModelReader.h"
#include "art/sprites/PoseReader.h"

namespace talus::art::sprites {
namespace {

constexpr auto keywords = std::to_array<std::string_view>({"collection", "include", "paint", "table", "model",
                                                           "pose", "default", "sequence", "bone", "on", "use",
                                                           "ball", "box", "ring", "limb", "curve", "tube", "bar"});
constexpr auto finishes =
    std::to_array<std::string_view>({"matte", "gloss", "metal", "plate", "hide", "stone", "glow", "fire", "smoke"});
constexpr auto view_names = std::to_array<std::string_view>({"1", "4", "5", "8", "still"});
constexpr auto view_codes = std::to_array({1, 3, 9, 5, Sequence::still});
/// Aleph One counts an object's frame in 4 bits.
constexpr int most_shots = 16;
constexpr int largest_canvas = 640;
constexpr int longest_name = 33;

Rgb to_colour(const Statement& line, std::string_view text) {
    if (const std::optional<Rgb> colour = parse_colour(text)) return *colour;
    line.refuse(fmt::format("`{}` is not a colour", excerpt(text)), "Use six hexadecimal digits with no `#`.");
}

/// The settings that `default` may give too.
void take_style(Statement& line, Animation& animation) {
    if (const std::optional<std::string> views = line.take_setting("views")) {
        animation.sequence.view_code = view_codes[line.to_choice(*views, view_names)];
    }
    Sequence& sequence = animation.sequence;
    sequence.ticks_per_frame = take_whole(line, "ticks", 1, 1000, sequence.ticks_per_frame);
    animation.light = line.take_number("light", 0, 1).value_or(animation.light);
    animation.mirrors = line.take_boolean("mirror", animation.mirrors);
    animation.canvas_width = take_whole(line, "width", 0, largest_canvas, animation.canvas_width);
    animation.canvas_height = take_whole(line, "height", 0, largest_canvas, animation.canvas_height);
    Camera& camera = animation.camera;
    camera.units_per_pixel = line.take_number("pixel", 0.5, 64).value_or(camera.units_per_pixel);
    camera.yaw = line.take_number("yaw", -360, 360).value_or(camera.yaw);
    camera.tilt = line.take_number("tilt", -90, 90).value_or(camera.tilt);
    camera.has_floor = line.take_boolean("floor", camera.has_floor);
    camera.rests_on_origin = line.take_boolean("rests", camera.rests_on_origin);
    camera.is_first_person = line.take_boolean("held", camera.is_first_person);
    camera.across = line.take_number("across", 0, 1).value_or(camera.across);
    camera.down = line.take_number("down", 0, 2).value_or(camera.down);
}

void take_events(Statement& line, Sequence& sequence) {
    constexpr int most = 32767;
    const int last = std::max(sequence.frames_per_view - 1, 0);
    sequence.key_frame = take_whole(line, "key", 0, last, 0);
    sequence.loop_frame = take_whole(line, "loop", 0, last, 0);
    sequence.transfer_mode = take_whole(line, "transfer", 0, most, 0);
    sequence.transfer_ticks =
        take_whole(line, "period", 0, most, sequence.frames_per_view * sequence.ticks_per_frame);
    sequence.first_sound = take_whole(line, "sound", 0, most, none);
    sequence.key_sound = take_whole(line, "key-sound", 0, most, none);
    sequence.last_sound = take_whole(line, "last-sound", 0, most, none);
}

class SheetParser {
public:
    Sheet read(const std::string& path, std::string_view text) {
        read_text(path, text);
        if (sheet_.animations.empty()) {
            throw InputError({path}, "the sheet has no sequences",
                             "Add a line such as `sequence 0 idle MODEL rest`.");
        }
        return sheet_;
    }

private:
    void read_text(const std::string& path, std::string_view text) {
        files_.push_back(path);
        SourceLocation place{path};
        bool versioned = false;
        for (const std::string_view words : lines_of(text)) {
            ++place.line;
            Statement line(place, words);
            if (line.is_blank()) continue;
            if (versioned) {
                statement(line);
            } else if (line.keyword() != "talus-sprites" || !line.has_values() || line.take_value("") != "1") {
                line.refuse("this is not a version 1 sprite sheet",
                            "Start the file with the line `talus-sprites 1`.");
            }
            line.finish();
            versioned = true;
        }
    }

    void statement(Statement& line) {
        const std::string_view keyword = keywords[line.to_choice(line.keyword(), keywords)];
        if (keyword == "collection") return collection(line);
        if (keyword == "include") return include(line);
        if (keyword == "paint") return paint(line);
        if (keyword == "table") return table(line);
        if (keyword == "model") return models_.begin_model(line);
        if (keyword == "pose") return poses_.define(line);
        if (keyword == "sequence") return sequence(line);
        if (keyword != "default") return models_.read(line);
        defaults_ = {};
        take_style(line, defaults_);
    }

    void collection(Statement& line) {
        if (sheet_.place.line > 0) line.refuse("a sheet fills exactly one collection", "Remove this line.");
        sheet_.collection = line.to_whole(line.take_value("its number"), 0, collection_count - 1);
        if (line.take_boolean("scenery")) sheet_.kind = CollectionKind::scenery;
        if (line.take_boolean("interface")) sheet_.kind = CollectionKind::interface;
        sheet_.place = line.place();
    }

    void include(Statement& line) {
        const std::string folder = folder_of(line.place().file);
        const std::string name = line.take_value("a file's name");
        std::string path = joined_path(folder, name);
        if (!is_file(path)) path = find_in(folder, name).value_or(path);
        if (!is_file(path)) {
            line.refuse(fmt::format("there is no file {}", printable(path)), "Name a file beside this one.");
        }
        const auto is_it = [&](const std::string& other) { return are_the_same_file(path, other); };
        if (std::none_of(files_.begin(), files_.end(), is_it)) read_text(path, decode_text(read_file(path)));
    }

    void paint(Statement& line) {
        Paint paint{.name = line.take_value("a name"), .colours = {}};
        paint.finish = static_cast<Finish>(line.to_choice(line.take_value("a finish"), finishes));
        paint.colours = {to_colour(line, line.take_value("a colour"))};
        for (Paint& earlier : sheet_.paints) {
            if (earlier.name != paint.name) continue;
            earlier = paint;
            return;
        }
        sheet_.paints.push_back(paint);
    }

    void table(Statement& line) {
        const int number = line.to_whole(line.take_value("its number"), 1, 7);
        sheet_.table_count = std::max(sheet_.table_count, number + 1);
        while (line.has_values()) {
            std::vector<Rgb>& colours =
                sheet_.paints[find_named(line, "paint", line.take_value(""), sheet_.paints)].colours;
            colours.resize(std::max(count_of(colours), number + 1), Rgb(colours.front()));
            colours[number] = to_colour(line, line.take_value("a colour after each paint"));
        }
    }

    void sequence(Statement& line) {
        if (sheet_.place.line == 0)
            line.refuse("a sequence comes before the collection", "Put `collection NUMBER` above it.");
        Animation animation = defaults_;
        animation.place = line.place();
        animation.number = line.to_whole(line.take_value("its number"), 0, 255);
        for (const Animation& earlier : sheet_.animations) {
            if (earlier.number != animation.number) continue;
            line.refuse(fmt::format("sequence {} is already on line {}", earlier.number, earlier.place.line),
                        "Give it another number.");
        }
        const std::string name = animation.sequence.name = line.take_value("a name");
        if (count_of(name) > longest_name ||
            std::any_of(name.begin(), name.end(), [](char c) { return c < ' ' || c > '~'; })) {
            line.refuse("a Shapes file cannot hold this name",
                        fmt::format("Use up to {} ASCII characters.", longest_name));
        }
        if (line.has_values()) take_shots(line, animation);
        take_style(line, animation);
        take_events(line, animation.sequence);
        if (sheet_.kind != CollectionKind::interface && animation.canvas_width + animation.canvas_height > 0) {
            line.refuse("only an interface's pictures have a set size", "Remove width= and height=.");
        }
        sheet_.animations.push_back(animation);
    }

    void take_shots(Statement& line, Animation& animation) {
        animation.model = find_named(line, "model", line.take_value(""), sheet_.models);
        do {
            const std::string word = line.take_value("a pose for each frame, such as `rest`");
            for (const AnimationFrame& shot : poses_.shots(line, word, sheet_.models[animation.model]))
                animation.shots.push_back(shot);
            if (count_of(animation.shots) > most_shots) {
                line.refuse("the sequence is too long", fmt::format("Keep to {} frames.", most_shots));
            }
        } while (line.has_values());
        animation.sequence.frames_per_view = count_of(animation.shots);
    }

    Sheet sheet_;
    ModelReader models_{sheet_};
    PoseReader poses_{sheet_};
    Animation defaults_;
    std::vector<std::string> files_;
};

}  // namespace

Sheet parse_sheet(const std::string& path, std::string_view text) {
    return SheetParser().read(path, text);
}

Sheet read_sheet(const std::string& path) {
    return parse_sheet(path, decode_text(read_file(path)));
}

}  // namespace talus::art::sprites
