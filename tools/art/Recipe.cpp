#include "art/Recipe.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "Core/Lexer.h"
#include "Core/ShapeId.h"
#include "Core/Text.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Platform/NameMatching.h"

namespace talus::art {
namespace {

using Words = std::span<const std::string_view>;

constexpr int max_frames = 256;
constexpr int max_divisions = 32;
constexpr std::string_view setting_names[] = {"base",    "trim",  "accent", "light",  "stain",
                                              "columns", "rows",  "wear",   "grime",  "lit",
                                              "seed",    "cover", "growth", "arrows", "turn"};

class RecipeParser {
public:
    RecipeParser(const std::string& path, std::string_view text) : lexer_(path, text) {}

    Recipe parse() {
        for (bool is_first = true; lexer_.next(); is_first = false) {
            const Words words = lexer_.words();
            if (!is_first) {
                statement(words);
            } else if (words.size() != 2 || lower_case(words[0]) != "talus-art" || words[1] != "1") {
                lexer_.fail("this is not a version 1 recipe", "Start the file with the line `talus-art 1`.");
            }
        }
        if (recipe_.textures.empty())
            throw InputError({lexer_.place().file}, "the recipe has no frames",
                             "Add a line such as `0 wall panels`.");
        return recipe_;
    }

private:
    [[noreturn]] void fail_unknown_name(std::string_view kind, std::string_view name, Words known) const {
        lexer_.fail(fmt::format("there is no {} called `{}`", kind, excerpt(name)),
                    fmt::format("Did you mean `{}`?", closest_name(name, known)));
    }

    void statement(Words words) {
        const std::string keyword = lower_case(words[0]);
        if (keyword == "collection") {
            if (words.size() != 2 || named_collection())
                lexer_.fail("a recipe fills exactly one collection", "Keep one line such as `collection 17`.");
            recipe_.collection = whole_number(words[1], 0, collection_count - 1);
            recipe_.place = lexer_.place();
        } else if (keyword == "colour") {
            if (words.size() != 3) lexer_.fail("`colour` takes a name and a value", "Write `colour steel 8d98a3`.");
            const Rgb value = colour(words[2]);
            colours_[words[1]] = value;
        } else if (keyword == "default") {
            apply(defaults_, words.subspan(1));
        } else if (keyword == "repeat") {
            repeat(words);
        } else if (parse_integer(words[0])) {
            frame(words);
        } else {
            lexer_.fail(fmt::format("`{}` is not a statement", excerpt(words[0])),
                        "Start the line with a frame number, collection, colour, default or repeat.");
        }
    }

    bool named_collection() const { return recipe_.place.line > 0; }
    int frame_count() const { return static_cast<int>(recipe_.frames.size()); }

    void expect_next_frame(std::string_view word) const {
        if (whole_number(word, 0, max_frames - 1) == frame_count()) return;
        lexer_.fail(fmt::format("frame {} is out of order", excerpt(word)),
                    fmt::format("Number the frames from 0 without gaps: the next is {}.", frame_count()));
    }

    void frame(Words words) {
        if (!named_collection())
            lexer_.fail("a frame comes before the collection", "Put `collection NUMBER` above it.");
        if (words.size() < 3)
            lexer_.fail("a frame needs a number, a name and a material", "Write `0 wall panels`.");
        expect_next_frame(words[0]);
        TextureRecipe texture = defaults_;
        texture.material = find_material(lower_case(words[2]));
        if (texture.material == nullptr) {
            std::vector<std::string_view> known;
            for (const Material& material : materials()) known.push_back(material.name);
            fail_unknown_name("material", words[2], known);
        }
        if (std::ranges::find(names_, words[1]) != names_.end())
            lexer_.fail(fmt::format("two frames are called `{}`", excerpt(words[1])), "Rename one of them.");
        // The default seed differs for each frame.
        if (texture.seed == 0) texture.seed = recipe_.collection * max_frames + frame_count();
        apply(texture, words.subspan(3));
        recipe_.frames.push_back(static_cast<int>(recipe_.textures.size()));
        recipe_.textures.push_back(texture);
        names_.push_back(words[1]);
    }

    void repeat(Words words) {
        const std::vector<std::string_view> range = split(words.size() > 2 ? words[1] : "", "-");
        if (range.empty() || range.size() > 2 || names_.empty()) {
            lexer_.fail("`repeat` takes frame numbers and the names of earlier frames",
                        "Write `repeat 36-40 wall floor`.");
        }
        expect_next_frame(range.front());
        std::vector<int> textures;
        for (const std::string_view name : words.subspan(2)) {
            const Index found = find_in_any_case(name, names_);
            if (found == none) fail_unknown_name("frame", name, names_);
            textures.push_back(found);
        }
        const int last = whole_number(range.back(), frame_count(), max_frames - 1);
        for (std::size_t n = 0; frame_count() <= last; ++n) recipe_.frames.push_back(textures[n % textures.size()]);
    }

    void apply(TextureRecipe& texture, Words settings) const {
        for (const std::string_view setting : settings) {
            const std::size_t equals = setting.find('=');
            if (equals == std::string_view::npos) {
                lexer_.fail(fmt::format("`{}` is not a setting", excerpt(setting)),
                            "Write NAME=VALUE, with no spaces.");
            }
            set(texture, lower_case(setting.substr(0, equals)), setting.substr(equals + 1));
        }
    }

    void set(TextureRecipe& texture, std::string_view name, std::string_view value) const {
        Style& style = texture.style;
        if (std::ranges::count(setting_names, name) == 0) fail_unknown_name("setting", name, setting_names);
        if (name == "base") style.base = colour(value);
        if (name == "trim") style.trim = colour(value);
        if (name == "accent") style.accent = colour(value);
        if (name == "light") style.light = colour(value);
        if (name == "stain") style.stain = colour(value);
        if (name == "columns") style.columns = whole_number(value, 1, max_divisions);
        if (name == "rows") style.rows = whole_number(value, 1, max_divisions);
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
        lexer_.fail(fmt::format("`{}` is not a number that fits here", excerpt(word)),
                    fmt::format("Use a whole number from {} to {}.", least, most));
    }

    double amount(std::string_view word) const {
        const std::optional<double> number = parse_number(word);
        if (number && *number >= 0 && *number <= 1) return *number;
        lexer_.fail(fmt::format("`{}` is not an amount", excerpt(word)), "Use a number from 0 to 1.");
    }

    Rgb colour(std::string_view word) const {
        if (const auto named = colours_.find(word); named != colours_.end()) return named->second;
        if (const auto packed = parse_hex_colour(word)) return rgb(*packed);
        for (const auto& [name, value] : colours_) {
            if (case_folded(name) == case_folded(word)) return value;
        }
        lexer_.fail(fmt::format("`{}` is not a colour", excerpt(word)),
                    "Use six hexadecimal digits with no `#`, or a name from an earlier `colour` line.");
    }

    Lexer lexer_;
    Recipe recipe_;
    TextureRecipe defaults_;
    std::map<std::string_view, Rgb> colours_;
    std::vector<std::string_view> names_;
};

}  // namespace

Recipe parse_recipe(const std::string& path, std::string_view text) {
    return RecipeParser(path, text).parse();
}

Recipe read_recipe(const std::string& path) {
    return parse_recipe(path, decode_text(read_file(path)));
}

}  // namespace talus::art
