#include "art/sprites/SheetReader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "Core/Text.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "art/sprites/ModelReader.h"
#include "art/sprites/PoseReader.h"

namespace talus::art::sprites {
namespace {

constexpr std::string_view keywords[] = {"collection", "include",  "paint", "table", "model", "pose",
                                         "default",    "sequence", "bone",  "on",    "use",   "ball",
                                         "box",        "ring",     "limb",  "curve", "tube",  "bar"};
constexpr std::string_view finishes[] = {"matte", "gloss", "metal", "plate", "hide",
                                         "stone", "glow",  "fire",  "smoke"};
constexpr std::string_view view_names[] = {"1", "4", "5", "8", "still"};
constexpr auto view_codes = std::to_array({1, 3, 9, 5, Sequence::still});
/// Aleph One counts an object's frame in 4 bits.
constexpr int max_sequence_frames = 16;
constexpr int max_canvas = 640;
constexpr int max_name = 33;

Rgb to_colour(const Statement& line, std::string_view text) {
    if (const auto packed = parse_hex_colour(text)) return rgb(*packed);
    line.fail(fmt::format("`{}` is not a colour", excerpt(text)), "Use six hexadecimal digits with no `#`.");
}

/// Reads the settings that `default` and `sequence` share.
void take_style(Statement& line, Animation& animation) {
    if (const auto views = line.take_setting("views"))
        animation.sequence.view_code = view_codes[line.to_choice(*views, view_names)];
    Sequence& sequence = animation.sequence;
    sequence.ticks_per_frame = line.take_integer("ticks", 1, 1000, sequence.ticks_per_frame);
    animation.light = line.take_number("light", 0, 1, animation.light);
    animation.mirrors = line.take_boolean("mirror", animation.mirrors);
    animation.canvas_width = line.take_integer("width", 0, max_canvas, animation.canvas_width);
    animation.canvas_height = line.take_integer("height", 0, max_canvas, animation.canvas_height);
    Camera& camera = animation.camera;
    camera.units_per_pixel = line.take_number("pixel", 0.5, 64, camera.units_per_pixel);
    camera.yaw = line.take_number("yaw", -360, 360, camera.yaw);
    camera.tilt = line.take_number("tilt", -90, 90, camera.tilt);
    camera.has_floor = line.take_boolean("floor", camera.has_floor);
    camera.rests_on_origin = line.take_boolean("rests", camera.rests_on_origin);
    camera.is_first_person = line.take_boolean("held", camera.is_first_person);
    camera.across = line.take_number("across", 0, 1, camera.across);
    camera.down = line.take_number("down", 0, 2, camera.down);
}

void take_events(Statement& line, Sequence& sequence) {
    constexpr int most = 32767;
    const int last = std::max(sequence.frames_per_view - 1, 0);
    sequence.key_frame = line.take_integer("key", 0, last, 0);
    sequence.loop_frame = line.take_integer("loop", 0, last, 0);
    sequence.transfer_mode = line.take_integer("transfer", 0, most, 0);
    sequence.transfer_ticks =
        line.take_integer("period", 0, most, sequence.frames_per_view * sequence.ticks_per_frame);
    sequence.first_sound = line.take_integer("sound", 0, most, none);
    sequence.key_sound = line.take_integer("key-sound", 0, most, none);
    sequence.last_sound = line.take_integer("last-sound", 0, most, none);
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
        read_statements({path, text}, "talus-sprites", "sprite sheet", [&](Statement& line) { statement(line); });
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
        if (sheet_.place.line > 0) line.fail("a sheet fills exactly one collection", "Remove this line.");
        sheet_.collection = line.next_integer("its number", 0, collection_count - 1);
        if (line.take_boolean("scenery")) sheet_.kind = CollectionKind::scenery;
        if (line.take_boolean("interface")) sheet_.kind = CollectionKind::interface;
        sheet_.place = line.place();
    }

    void include(Statement& line) {
        const std::string folder = folder_of(line.place().file);
        const std::string name = line.next_value("a file's name");
        std::string path = joined_path(folder, name);
        if (!is_file(path)) path = find_in(folder, name).value_or(path);
        if (!is_file(path))
            line.fail(fmt::format("there is no file {}", printable(path)), "Name a file beside this one.");
        const auto is_it = [&](const std::string& other) { return are_the_same_file(path, other); };
        if (std::ranges::none_of(files_, is_it)) read_text(path, decode_text(read_file(path)));
    }

    void paint(Statement& line) {
        Paint paint{.name = line.next_value("a name"), .colours = {}};
        paint.finish = static_cast<Finish>(line.next_choice("a finish", finishes));
        paint.colours = {to_colour(line, line.next_value("a colour"))};
        for (Paint& earlier : sheet_.paints) {
            if (earlier.name != paint.name) continue;
            earlier = paint;
            return;
        }
        sheet_.paints.push_back(paint);
    }

    void table(Statement& line) {
        const int number = line.next_integer("its number", 1, 7);
        sheet_.table_count = std::max(sheet_.table_count, number + 1);
        while (line.has_values()) {
            std::vector<Rgb>& colours =
                sheet_.paints[find_named(line, "paint", line.next_value(), sheet_.paints)].colours;
            colours.resize(std::max(count_of(colours), number + 1), Rgb(colours.front()));
            colours[number] = to_colour(line, line.next_value("a colour after each paint"));
        }
    }

    void sequence(Statement& line) {
        if (sheet_.place.line == 0)
            line.fail("a sequence comes before the collection", "Put `collection NUMBER` above it.");
        Animation animation = defaults_;
        animation.place = line.place();
        animation.number = line.next_integer("its number", 0, 255);
        for (const Animation& earlier : sheet_.animations) {
            if (earlier.number != animation.number) continue;
            line.fail(fmt::format("sequence {} is already on line {}", earlier.number, earlier.place.line),
                      "Give it another number.");
        }
        const std::string name = animation.sequence.name = line.next_value("a name");
        if (count_of(name) > max_name || std::ranges::any_of(name, [](char c) { return c < ' ' || c > '~'; })) {
            line.fail("a Shapes file cannot hold this name",
                      fmt::format("Use up to {} ASCII characters.", max_name));
        }
        if (line.has_values()) read_frames(line, animation);
        take_style(line, animation);
        take_events(line, animation.sequence);
        if (sheet_.kind != CollectionKind::interface && animation.canvas_width + animation.canvas_height > 0)
            line.fail("only an interface's pictures have a set size", "Remove width= and height=.");
        sheet_.animations.push_back(animation);
    }

    void read_frames(Statement& line, Animation& animation) {
        animation.model = find_named(line, "model", line.next_value(), sheet_.models);
        do {
            const std::string word = line.next_value("a pose for each frame, such as `rest`");
            for (const AnimationFrame& frame_pose : poses_.frames(line, word, sheet_.models[animation.model]))
                animation.frames.push_back(frame_pose);
            if (count_of(animation.frames) > max_sequence_frames)
                line.fail("the sequence is too long", fmt::format("Keep to {} frames.", max_sequence_frames));
        } while (line.has_values());
        animation.sequence.frames_per_view = count_of(animation.frames);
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
