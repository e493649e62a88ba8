#include "art/Recipe.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "Core/ShapeId.h"
#include "Core/Text.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Platform/NameMatching.h"

namespace talus::art {
namespace {

using Words = std::span<const std::string_view>;

constexpr int most_frames = 256;
constexpr int most_divisions = 32;
constexpr auto setting_names =
    std::to_array<std::string_view>({"base", "trim", "accent", "light", "stain", "columns", "rows", "wear", "grime",
                                     "lit", "seed", "cover", "growth", "arrows", "turn"});

class RecipeParser {
public:
    explicit RecipeParser(const std::string& path) : place_{path} {}

    Recipe parse(std::string_view text) {
        bool versioned = false;
        for (const std::string_view line : lines_of(text)) {
            ++place_.line;
            const std::vector<std::string_view> words = split(line.substr(0, line.find('#')));
            if (words.empty()) continue;
            if (versioned) {
                statement(words);
            } else if (words.size() != 2 || lower_case(words[0]) != "talus-art" || words[1] != "1") {
                refuse("this is not a version 1 recipe", "Start the file with the line `talus-art 1`.");
            }
            versioned = true;
        }
        place_.line = 0;
        if (recipe_.textures.empty()) refuse("the recipe has no frames", "Add a line such as `0 wall panels`.");
        return recipe_;
    }

private:
    [[noreturn]] void refuse(std::string_view problem, std::string_view remedy) const {
        throw InputError(place_, problem, remedy);
    }
    [[noreturn]] void refuse_name(std::string_view kind, std::string_view name, Words known) const {
        refuse(fmt::format("there is no {} called `{}`", kind, excerpt(name)),
               fmt::format("Did you mean `{}`?", closest_name(name, known)));
    }

    void statement(Words words) {
        const std::string keyword = lower_case(words[0]);
        if (keyword == "collection") {
            if (words.size() != 2 || named_collection()) {
                refuse("a recipe fills exactly one collection", "Keep one line such as `collection 17`.");
            }
            recipe_.collection = whole_number(words[1], 0, collection_count - 1);
            recipe_.place = place_;
        } else if (keyword == "colour") {
            if (words.size() != 3) refuse("`colour` takes a name and a value", "Write `colour steel 8d98a3`.");
            const Rgb value = colour(words[2]);
            colours_[words[1]] = value;
        } else if (keyword == "default") {
            apply(defaults_, words.subspan(1));
        } else if (keyword == "repeat") {
            repeat(words);
        } else if (parse_integer(words[0])) {
            frame(words);
        } else {
            refuse(fmt::format("`{}` is not a statement", excerpt(words[0])),
                   "Start the line with a frame number, collection, colour, default or repeat.");
        }
    }

    bool named_collection() const { return recipe_.place.line > 0; }
    int frame_count() const { return static_cast<int>(recipe_.frames.size()); }

    void expect_next_frame(std::string_view word) const {
        if (whole_number(word, 0, most_frames - 1) == frame_count()) return;
        refuse(fmt::format("frame {} is out of order", excerpt(word)),
               fmt::format("Number the frames from 0 without gaps: the next is {}.", frame_count()));
    }

    void frame(Words words) {
        if (!named_collection()) refuse("a frame comes before the collection", "Put `collection NUMBER` above it.");
        if (words.size() < 3) refuse("a frame needs a number, a name and a material", "Write `0 wall panels`.");
        expect_next_frame(words[0]);
        TextureRecipe texture = defaults_;
        texture.material = find_material(lower_case(words[2]));
        if (texture.material == nullptr) {
            std::vector<std::string_view> known;
            for (const Material& material : materials()) known.push_back(material.name);
            refuse_name("material", words[2], known);
        }
        if (std::find(names_.begin(), names_.end(), words[1]) != names_.end()) {
            refuse(fmt::format("two frames are called `{}`", excerpt(words[1])), "Rename one of them.");
        }
        // Unless a seed is given, frames of one material differ by their numbers.
        if (texture.seed == 0) texture.seed = recipe_.collection * most_frames + frame_count();
        apply(texture, words.subspan(3));
        recipe_.frames.push_back(static_cast<int>(recipe_.textures.size()));
        recipe_.textures.push_back(texture);
        names_.push_back(words[1]);
    }

    /// repeat FIRST[-LAST] NAME...
    void repeat(Words words) {
        const std::vector<std::string_view> range = split(words.size() > 2 ? words[1] : "", "-");
        if (range.empty() || range.size() > 2 || names_.empty()) {
            refuse("`repeat` takes frame numbers and the names of earlier frames",
                   "Write `repeat 36-40 wall floor`.");
        }
        expect_next_frame(range.front());
        std::vector<int> textures;
        for (const std::string_view name : words.subspan(2)) {
            const Index found = find_in_any_case(name, names_);
            if (found == none) refuse_name("frame", name, names_);
            textures.push_back(found);
        }
        const int last = whole_number(range.back(), frame_count(), most_frames - 1);
        for (std::size_t n = 0; frame_count() <= last; ++n) recipe_.frames.push_back(textures[n % textures.size()]);
    }

    void apply(TextureRecipe& texture, Words settings) const {
        for (const std::string_view setting : settings) {
            const std::size_t equals = setting.find('=');
            if (equals == std::string_view::npos) {
                refuse(fmt::format("`{}` is not a setting", excerpt(setting)), "Write NAME=VALUE, with no spaces.");
            }
            set(texture, lower_case(setting.substr(0, equals)), setting.substr(equals + 1));
        }
    }

    void set(TextureRecipe& texture, std::string_view name, std::string_view value) const {
        Style& style = texture.style;
        if (std::find(setting_names.begin(), setting_names.end(), name) == setting_names.end()) {
            refuse_name("setting", name, setting_names);
        }
        if (name == "base") style.base = colour(value);
        if (name == "trim") style.trim = colour(value);
        if (name == "accent") style.accent = colour(value);
        if (name == "light") style.light = colour(value);
        if (name == "stain") style.stain = colour(value);
        if (name == "columns") style.columns = whole_number(value, 1, most_divisions);
        if (name == "rows") style.rows = whole_number(value, 1, most_divisions);
        if (name == "wear") style.wear = amount(value);
        if (name == "grime") style.grime = amount(value);
        if (name == "lit") style.lit = whole_number(value, 0, 1) == 1;
        if (name == "cover") style.cover = amount(value);
        if (name == "growth") style.growth = colour(value);
        if (name == "arrows") style.arrows = whole_number(value, 0, 1) == 1;
        if (name == "turn") style.turn = whole_number(value, 0, 3);
        if (name == "seed") texture.seed = whole_number(value, 1, 999'999);
    }

    int whole_number(std::string_view word, int least, int most) const {
        const std::optional<std::int64_t> number = parse_integer(word);
        if (number && *number >= least && *number <= most) return static_cast<int>(*number);
        refuse(fmt::format("`{}` is not a number that fits here", excerpt(word)),
               fmt::format("Use a whole number from {} to {}.", least, most));
    }

    double amount(std::string_view word) const {
        const std::optional<double> number = parse_number(word);
        if (number && *number >= 0 && *number <= 1) return *number;
        refuse(fmt::format("`{}` is not an amount", excerpt(word)), "Use a number from 0 to 1.");
    }

    Rgb colour(std::string_view word) const {
        if (const auto named = colours_.find(word); named != colours_.end()) return named->second;
        if (const std::optional<Rgb> value = parse_colour(word)) return *value;
        for (const auto& [name, value] : colours_) {
            if (case_folded(name) == case_folded(word)) return value;
        }
        refuse(fmt::format("`{}` is not a colour", excerpt(word)),
               "Use six hexadecimal digits with no `#`, or a name from an earlier `colour` line.");
    }

    SourceLocation place_;
    Recipe recipe_;
    TextureRecipe defaults_;
    std::map<std::string_view, Rgb> colours_;
    std::vector<std::string_view> names_;
};

}  // namespace

std::optional<Rgb> parse_colour(std::string_view text) {
    unsigned packed = 0;
    const char* const end = text.data() + text.size();
    if (text.size() != 6 || std::from_chars(text.data(), text.data() + text.size(), packed, 16).ptr != end)
        return std::nullopt;
    return rgb(static_cast<int>(packed));
}

Recipe parse_recipe(const std::string& path, std::string_view text) {
    return RecipeParser(path).parse(text);
}

Recipe read_recipe(const std::string& path) {
    return parse_recipe(path, decode_text(read_file(path)));
}

}  // namespace talus::art
