#include "MML/Slopes/SlopesAttributes.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "Core/Text.h"
#include "Map/Level.h"

namespace talus {
namespace {

/// Removes the spaces round each `mark`, so that the rest can be split at spaces.
std::string without_spaces_around(std::string_view text, char mark) {
    std::string tight;
    for (const std::string_view word : split(text)) {
        if (!tight.empty() && tight.back() != mark && word.front() != mark) tight += ' ';
        tight += word;
    }
    return tight;
}

std::optional<bool> parse_boolean(std::string_view text) {
    const std::string word = lower_case(trimmed(text));
    if (word == "true" || word == "t" || word == "1") return true;
    if (word == "false" || word == "f" || word == "0") return false;
    return std::nullopt;
}

std::optional<std::uint32_t> parse_checksum(std::string_view text) {
    const std::string word = lower_case(trimmed(text));
    const bool hexadecimal = word.starts_with("0x");
    const char* const end = word.data() + word.size();
    std::uint32_t value = 0;
    const auto [stop, error] =
        std::from_chars(word.data() + (hexadecimal ? 2 : 0), end, value, hexadecimal ? 16 : 10);
    return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<std::vector<IndexRange>> parse_index_ranges(std::string_view text) {
    const std::string tight = without_spaces_around(text, '-');
    std::vector<IndexRange> ranges;
    for (const std::string_view word : split(tight, " ,")) {
        const std::size_t dash = word.find('-');
        const std::optional<std::int64_t> first = parse_integer(word.substr(0, dash));
        const std::optional<std::int64_t> last =
            dash == std::string_view::npos ? first : parse_integer(word.substr(dash + 1));
        if (!first || !last || *last < *first) return std::nullopt;
        ranges.push_back({*first, *last});
    }
    return ranges.empty() ? std::nullopt : std::optional(std::move(ranges));
}

std::optional<std::vector<WorldPoint>> parse_points(std::string_view text) {
    const std::string tight = without_spaces_around(text, ',');
    std::vector<WorldPoint> points;
    for (const std::string_view word : split(tight)) {
        const std::optional<WorldPoint> point = parse_point(word);
        if (!point) return std::nullopt;
        points.push_back(*point);
    }
    return points.size() < 3 ? std::nullopt : std::optional(std::move(points));
}

// The `to_text` overloads format each type of value.

std::string to_text(auto value, NumberFormat /*format*/) {
    return fmt::format("{}", value);
}

std::string to_text(double value, NumberFormat format) {
    return format(value);
}

std::string to_text(WorldPoint point, NumberFormat format) {
    return format(point.x) + ',' + format(point.y);
}

std::string to_text(IndexRange range, NumberFormat /*format*/) {
    return range.first == range.last ? std::to_string(range.first) : fmt::format("{}-{}", range.first, range.last);
}

template <typename Item>
std::optional<std::string> to_text(const std::vector<Item>& items, NumberFormat format) {
    std::string list;
    for (const Item& item : items) list.append(list.empty() ? "" : " ").append(to_text(item, format));
    return items.empty() ? std::nullopt : std::optional(list);
}

/// How one type of value is written in the file.
template <typename Value>
struct Syntax {
    std::function<std::optional<Value>(std::string_view)> parse;
    std::string description;
    std::function<std::optional<std::string>(const Value&, NumberFormat)> print =
        [](const Value& value, NumberFormat format) { return to_text(value, format); };
};

/// One of several words. Each stands for the value at its position, or by default for that enumerator.
template <typename Value>
Syntax<Value> one_of(const std::vector<std::string_view>& words, std::vector<Value> values = {}) {
    while (values.size() < words.size()) values.push_back(static_cast<Value>(values.size()));
    return {[=](std::string_view text) {
                const auto word = std::ranges::find(words, lower_case(trimmed(text)));
                return word == words.end() ? std::nullopt : std::optional<Value>(values[word - words.begin()]);
            },
            list_of_choices(words),
            [=](const Value& value, NumberFormat /*format*/) {
                const auto found = std::ranges::find(values, value);
                return found == values.end() ? std::nullopt
                                             : std::optional<std::string>(words[found - values.begin()]);
            }};
}

/// Wraps a parser so that it also rejects the values that `is_valid` does.
auto where(auto parse, auto is_valid) {
    return [=](std::string_view text) {
        const auto value = parse(text);
        return value && is_valid(*value) ? value : std::nullopt;
    };
}

struct Syntaxes {
    Syntax<std::string> text{[](std::string_view value) { return std::string(value); }, ""};
    Syntax<double> number{parse_number, "a number, such as -0.25"};
    Syntax<double> not_negative{where(parse_number, [](double x) { return x >= 0; }),
                                "a number from 0 up, such as 0.5"};
    Syntax<double> positive{where(parse_number, [](double x) { return x > 0; }), "a number above 0, such as 1.5"};
    Syntax<std::int64_t> whole{where(parse_integer, [](std::int64_t n) { return n >= 0; }),
                               "a whole number from 0 up"};
    /// A number too large for a record index becomes an index that no level has.
    Syntax<Index> index{[parse = whole.parse](std::string_view value) {
                            const auto parsed = parse(value);
                            return parsed ? std::optional<Index>(std::min<std::int64_t>(*parsed, max_records))
                                          : std::nullopt;
                        },
                        whole.description};
    Syntax<bool> boolean{parse_boolean, "true or false"};
    Syntax<std::uint32_t> checksum{parse_checksum, "the checksum that `talus-map info` prints"};
    Syntax<WorldPoint> point{parse_point, "a point, such as 4,-3.5"};
    Syntax<std::vector<WorldPoint>> points{parse_points, "three or more points, such as 4,-3 6,-3 6,-1"};
    Syntax<std::vector<IndexRange>> ranges{parse_index_ranges, "polygon numbers or ranges, such as 13 14 20-25"};
    Syntax<bool> run_distance = one_of<bool>({"surface", "map"}, {true, false});
    Syntax<bool> projectiles = one_of<bool>({"exact", "fast"}, {true, false});
    Syntax<bool> pathing = one_of<bool>({"worst_case", "exact"}, {false, true});
    Syntax<bool> flat = one_of<bool>({"keep"}, {true});
    Syntax<MotionTrigger> trigger = one_of<MotionTrigger>({trigger_names.begin(), trigger_names.end()});
    Syntax<MotionMode> mode = one_of<MotionMode>({mode_names.begin(), mode_names.end()});
    Syntax<WhenBlocked> blocked = one_of<WhenBlocked>({blocked_names.begin(), blocked_names.end()});
};

const Syntaxes& syntax() {
    static const Syntaxes all;
    return all;
}

constexpr bool required = true;

/// `field` is a `Value` or an optional one. A constant is validated and written, but not read.
template <typename Field, typename Value>
SlopesAttribute attribute(std::string_view name, Field& field, const Syntax<Value>& form,
                          bool is_required = false) {
    const auto read = [&](std::string_view text) {
        std::optional<Value> value = form.parse(text);
        if constexpr (!std::is_const_v<Field>) {
            if (value) field = Value(std::move(*value));
        }
        return value.has_value();
    };
    const auto write = [&](NumberFormat format) {
        const std::optional<Value> value = field;
        return value ? form.print(*value, format) : std::nullopt;
    };
    return {name, form.description, is_required, read, write};
}

}  // namespace

SlopesAttributes attributes_of(Slopes& slopes) {
    return {attribute("version", slopes_version, syntax().whole),
            attribute("map", slopes.map_checksum, syntax().checksum)};
}

SlopesAttributes attributes_of(SlopeSettingChanges& physics) {
    return {attribute("friction", physics.friction, syntax().not_negative),
            attribute("gravity", physics.gravity, syntax().boolean),
            attribute("run_distance", physics.runs_along_surface, syntax().run_distance),
            attribute("projectiles", physics.exact_projectiles, syntax().projectiles),
            attribute("pathing", physics.exact_pathing, syntax().pathing)};
}

SlopesAttributes attributes_of(std::pair<Index, double>& grip) {
    return {attribute("monster", grip.first, syntax().index, required),
            attribute("value", grip.second, syntax().not_negative, required)};
}

SlopesAttributes attributes_of(LevelSlopes& level) {
    return {attribute("index", level.index, syntax().whole), attribute("name", level.name, syntax().text)};
}

SlopesAttributes attributes_of(PolygonSlopes& polygon) {
    return {attribute("index", polygon.indices, syntax().ranges, required),
            attribute("corners", polygon.corners, syntax().points),
            attribute("friction", polygon.friction, syntax().not_negative)};
}

SlopesAttributes attributes_of(Coefficients& coefficients) {
    SlopesAttributes all;
    all.reserve(coefficient_names.size() + 2);
    for (Index i = 0; i < count_of(coefficient_names); ++i)
        all.push_back(attribute(coefficient_names[i], coefficients.values[i], syntax().number));
    all.push_back(attribute("origin", coefficients.origin, syntax().point));
    return all;
}

SlopesAttributes attributes_of(SurfaceSlope& surface) {
    return {attribute("flat", surface.keeps_flat_height, syntax().flat)};
}

SlopesAttributes attributes_of(WorldVertex& vertex) {
    return {attribute("x", vertex.x, syntax().number, required),
            attribute("y", vertex.y, syntax().number, required),
            attribute("z", vertex.z, syntax().number, required)};
}

SlopesAttributes attributes_of(Arch& arch) {
    return {attribute("from", arch.from, syntax().point, required),
            attribute("to", arch.to, syntax().point, required),
            attribute("width", arch.width, syntax().positive, required),
            attribute("rise", arch.rise, syntax().number, required)};
}

SlopesAttributes attributes_of(Wave& wave) {
    return {attribute("amplitude", wave.amplitude, syntax().number, required),
            attribute("wavelength", wave.wavelength, syntax().positive, required),
            attribute("seconds", wave.seconds, syntax().number),
            attribute("direction", wave.direction_degrees, syntax().number)};
}

SlopesAttributes attributes_of(MotionSpec& motion) {
    MotionRules& rules = motion.rules;
    SlopesAttributes all{attribute("trigger", rules.trigger, syntax().trigger)};
    // Only the attribute of the motion's own trigger holds its source.
    static constexpr std::optional<Index> absent;
    for (const MotionTrigger trigger : sourced_triggers) {
        const std::string_view name = trigger_names[static_cast<int>(trigger)];
        all.push_back(trigger == rules.trigger ? attribute(name, rules.source, syntax().index)
                                               : attribute(name, absent, syntax().index));
    }
    all.insert(all.end(), {attribute("mode", rules.mode, syntax().mode),
                           attribute("blocked", rules.blocked, syntax().blocked)});
    return all;
}

SlopesAttributes attributes_of(MotionKey& key) {
    return {attribute("seconds", key.seconds, syntax().not_negative, required)};
}

}  // namespace talus
